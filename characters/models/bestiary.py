"""What the bestiaries of all games share."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.pictures.fields import PictureColumn
from inventory.models.catalogue import CREATURES, CatalogueRow


class Equipped(CatalogueRow):
    """A row with a `gear` column of catalogue keys and quantities."""

    section = CREATURES

    gear: Any
    picture = PictureColumn(square=True)
    sees_unlit = models.BooleanField(_("Sees in the dark"), default=False)

    class Meta(CatalogueRow.Meta):
        abstract = True

    def clean_fields(self, exclude: Any = None) -> None:
        """An item that has left the catalogue leaves the creature's gear too."""
        column: Any = self._meta.get_field("gear")
        stocked = dict(column.options())
        self.gear = {key: quantity for key, quantity in self.gear.items() if key in stocked}
        super().clean_fields(exclude)

    def clean(self) -> None:
        super().clean()
        if any(quantity < 1 for quantity in self.gear.values()):
            raise ValidationError({"gear": _("Each quantity must be 1 or more.")})
