"""What the GM may give instead of death at a lethal dose of radiation."""

from django.utils.translation import gettext_lazy as _

from inventory.fields import NumbersField
from inventory.models import CatalogueRow
from inventory.zone.modifiers import modifier_choices


class ZoneMutation(CatalogueRow):
    system = "zone"
    starter_file = "zone/data/mutations.toml"
    section = "mutations"

    modifiers = NumbersField(_("Modifiers"), options=modifier_choices)

    class Meta(CatalogueRow.Meta):
        verbose_name = _("Zone mutation")
        verbose_name_plural = _("Zone mutations")
