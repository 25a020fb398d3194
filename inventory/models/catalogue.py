"""Tables that admins curate. Play never points at their rows: it takes a copy, called a spec."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, Self

from django.apps import apps
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.memory import once_a_spec
from campaigns.models import Campaign
from campaigns.models.tracked import as_json, new_id
from campaigns.words import as_name, in_every_language, in_language, in_words
from inventory.models.offered import Offered
from rules.explain import Named
from rules.text import fold

Spec = dict[str, Any]
LOCAL_COLUMNS = ("id", "campaign_id", "folded")  # no copy of a row holds these
ITEMS, CREATURES = "items", "creatures"  # the sections that every game has


# A spec with this mark works in full, but is named by its look, and has no description or summary.
UNIDENTIFIED = "unidentified"


def true_name(spec: Mapping[str, Any]) -> Named:
    """For workings: while the thing is unidentified, only the GM reads it."""
    return Named(spec.get("name_ru", ""), spec.get("name_en", ""), secret=UNIDENTIFIED in spec)


@once_a_spec()
def name_of(spec: Mapping[str, Any]) -> Named:
    if UNIDENTIFIED not in spec:
        return true_name(spec)
    look = Named(spec.get("unidentified_ru", ""), spec.get("unidentified_en", ""))
    return look if look.ru or look.en else as_name(_("Something unknown"))


def identified(spec: Spec, known: bool = True) -> Spec:
    plain = {name: value for name, value in spec.items() if name != UNIDENTIFIED}
    return plain if known else {**plain, UNIDENTIFIED: True}


def description_of(spec: Mapping[str, Any]) -> str:
    if UNIDENTIFIED in spec:
        return ""
    return in_language(spec.get("description_ru", ""), spec.get("description_en", ""))


def picture_of(spec: Mapping[str, Any]) -> str:
    return "" if UNIDENTIFIED in spec else spec.get("picture", "")


def names_of(text: object) -> Spec:
    """Our own words as the names in a spec."""
    return {f"name_{code}": name for code, name in in_every_language(text).items()}


class HoldsSpec:
    """A row of play that has a `spec` column."""

    spec: Any

    def __str__(self) -> str:
        return in_words(self.name)

    @property
    def name(self) -> Named:
        return name_of(self.spec)

    @property
    def description(self) -> str:
        return description_of(self.spec)

    @property
    def picture(self) -> str:
        return picture_of(self.spec)


class CatalogueRow(models.Model):
    key = models.CharField(max_length=60, default=new_id, editable=False)
    # Set for a campaign's own row, which is offered there alone and not in admin: see inventory.models.own.
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, editable=False, related_name="+")
    name_ru = models.CharField(_("Name in Russian"), max_length=120, blank=True)
    name_en = models.CharField(_("Name in English"), max_length=120, blank=True)
    description_ru = models.TextField(_("Description in Russian"), max_length=4000, blank=True)
    description_en = models.TextField(_("Description in English"), max_length=4000, blank=True)
    # SQLite cannot ignore Cyrillic case, and neither database equates ё and е.
    folded = models.TextField(editable=False, default="")

    system: ClassVar[str]  # its game
    starter_file: ClassVar[str] = ""  # relative to the model's app
    section: ClassVar[str] = ""  # its stored name in a campaign's catalogue; with none, GMs cannot add to it
    for_players: ClassVar[models.Q | None] = None  # the rows that players may browse
    secret_kinds: ClassVar[tuple[str, ...]] = ()  # of items: kept from players, and found unidentified
    objects: ClassVar[models.Manager[Self]] = Offered()

    class Meta:
        abstract = True
        ordering = ["folded"]
        constraints = [
            models.UniqueConstraint(fields=["key", "campaign"], name="%(class)s_key_in_a_campaign"),
            models.UniqueConstraint(
                fields=["key"], condition=models.Q(campaign=None), name="%(class)s_key_on_the_site"
            ),
        ]

    def __str__(self) -> str:
        return in_language(self.name_ru, self.name_en)

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.refold()
        if self.pk:
            FormerName.note([self])
        super().save(*args, **kwargs)

    @classmethod
    def of(cls, spec: Spec) -> Self:
        """An unsaved row with a spec's columns."""
        return cls(
            **{column.attname: spec[column.attname] for column in cls._meta.fields if column.attname in spec}
        )

    @classmethod
    def named_keys(cls) -> list[tuple[str, str]]:
        return [(row.key, str(row)) for row in cls.objects.only("key", "name_ru", "name_en")]

    @classmethod
    def unique_columns(cls) -> list[str]:
        """Such as a wound's body part: the whole site has one row for each value."""
        return [column.name for column in cls._meta.fields if column.unique and not column.primary_key]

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
        names = [column.attname for column in self._meta.fields if column.attname not in LOCAL_COLUMNS]
        spec = {name: value for name in names if (value := getattr(self, name))}
        for relation in self._meta.many_to_many:
            if related := [row.spec() for row in getattr(self, relation.name).all()]:
                spec[relation.name] = related
        return as_json(spec)

    @classmethod
    def filled(cls, values: Mapping[str, Any]) -> Spec:
        """Without what is empty. Unlike in a spec, a zero stays where the default is something else."""
        defaults = {column.attname: column.get_default() for column in cls._meta.fields}
        return as_json(
            {
                name: value
                for name, value in values.items()
                if name not in LOCAL_COLUMNS and (value or (value == 0 and defaults.get(name, 0) != 0))
            }
        )

    def values(self) -> dict[str, Any]:
        return {column.attname: getattr(self, column.attname) for column in self._meta.fields}

    def definition(self) -> Spec:
        """A spec from which `of` makes this very row again."""
        return self.spec() | self.filled(self.values())


def catalogue_tables() -> list[type[CatalogueRow]]:
    return [model for model in apps.get_models() if issubclass(model, CatalogueRow)]


def catalogue_of(system: str) -> list[type[CatalogueRow]]:
    """That game's tables, in every app."""
    return [table for table in catalogue_tables() if table.system == system]


@cache
def sections_of(system: str) -> dict[str, type[CatalogueRow]]:
    """Those to which a GM may add."""
    return {table.section: table for table in catalogue_of(system) if table.section}


class FormerName(models.Model):
    """What a catalogue row was called before an admin renamed it, for the `[[links]]` written then."""

    table = models.CharField(max_length=60)
    key = models.CharField(max_length=60)
    name = models.CharField(max_length=120)

    class Meta:
        constraints = [models.UniqueConstraint("table", "key", "name", name="a_former_name_once")]

    @classmethod
    def note(cls, rows: Sequence[CatalogueRow]) -> None:
        """Call it before these rows, all of one table, are saved."""
        if not rows:
            return
        table = rows[0]._meta.label_lower
        stored = type(rows[0])._base_manager.only("name_ru", "name_en").in_bulk([row.pk for row in rows])
        given_up = [
            cls(table=table, key=row.key, name=name)
            for row in rows
            if (old := stored.get(row.pk))
            for name in {old.name_ru, old.name_en} - {row.name_ru, row.name_en, ""}
        ]
        FormerName.objects.bulk_create(given_up, ignore_conflicts=True)


class StarterMark(models.Model):
    """A starter row that has been loaded once, and so is the admins' to edit or delete for good."""

    table = models.CharField(max_length=60)
    key = models.CharField(max_length=60)

    class Meta:
        constraints = [models.UniqueConstraint("table", "key", name="one_mark_a_starter_row")]
