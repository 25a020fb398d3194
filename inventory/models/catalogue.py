"""Tables that admins curate. Play never points at their rows: it takes a copy, called a spec."""

from collections.abc import Mapping
from typing import Any, ClassVar, Self

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models.tracked import as_json, new_id
from campaigns.words import in_language
from rules.explain import Named
from rules.text import fold

Spec = dict[str, Any]


def name_of(spec: Mapping[str, Any]) -> Named:
    return Named(spec.get("name_ru", ""), spec.get("name_en", ""))


def description_of(spec: Mapping[str, Any]) -> str:
    return in_language(spec.get("description_ru", ""), spec.get("description_en", ""))


class CatalogueRow(models.Model):
    key = models.CharField(max_length=60, unique=True, default=new_id, editable=False)
    name_ru = models.CharField(_("Name in Russian"), max_length=120, blank=True)
    name_en = models.CharField(_("Name in English"), max_length=120, blank=True)
    description_ru = models.TextField(_("Description in Russian"), max_length=4000, blank=True)
    description_en = models.TextField(_("Description in English"), max_length=4000, blank=True)
    # SQLite cannot ignore Cyrillic case, and neither database equates ё and е.
    folded = models.TextField(editable=False, default="")

    starter_file: ClassVar[str] = ""  # relative to the model's app
    objects: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        abstract = True
        ordering = ["folded"]

    def __str__(self) -> str:
        return in_language(self.name_ru, self.name_en)

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.refold()
        super().save(*args, **kwargs)

    def refold(self) -> None:
        self.folded = fold(f"{self.name_ru} {self.name_en}")

    def clean(self) -> None:
        if not (self.name_ru or self.name_en):
            raise ValidationError({"name_ru": _("Give it a name in at least one language.")})

    @property
    def description(self) -> str:
        return in_language(self.description_ru, self.description_en)

    def spec(self) -> Spec:
        """The filled-in fields. Empty ones are left out, so a new column does not outdate old copies."""
        names = [column.attname for column in self._meta.fields if column.name not in ("id", "folded")]
        spec = {name: value for name in names if (value := getattr(self, name))}
        for relation in self._meta.many_to_many:
            if related := [row.spec() for row in getattr(self, relation.name).all()]:
                spec[relation.name] = related
        return as_json(spec)


class StarterMark(models.Model):
    """A starter row that has been loaded once, and so is the admins' to edit or delete for good."""

    table = models.CharField(max_length=60)
    key = models.CharField(max_length=60)

    class Meta:
        constraints = [models.UniqueConstraint("table", "key", name="one_mark_a_starter_row")]
