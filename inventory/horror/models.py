"""Horror's catalogue of equipment."""

from decimal import Decimal
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _
from typing_extensions import TypedDict

from campaigns.models.shapes import Count, Positive
from campaigns.pictures.fields import PictureColumn
from campaigns.words import choices, explain_error
from inventory.fields import NumbersField, number
from inventory.horror.modifiers import modifier_choices
from inventory.models.catalogue import ITEMS, CatalogueRow
from inventory.models.shapes import ITEM_MARKS, ITEM_SPEC, ITEM_STATE, spec_shape
from rules import expressions
from rules.errors import RuleError
from rules.horror.gear import WEAPON_BRANCHES, Kind
from rules.scenes.plan import SIGHT


def validate_dice(text: str) -> None:
    try:
        expressions.parse(text)
    except RuleError as error:
        raise ValidationError(str(explain_error(error))) from None


def dice_field(verbose_name: Any) -> Any:
    return models.CharField(
        verbose_name,
        max_length=16,
        blank=True,
        validators=[validate_dice],
        help_text=_("Dice, such as 2d6+1."),
    )


class HorrorItem(CatalogueRow):
    system = "horror"
    starter_file = "horror/data/items.toml"
    section = ITEMS
    for_players = models.Q()

    kind = models.CharField(_("Kind"), max_length=12, choices=choices(Kind))
    weight = models.DecimalField(
        _("Weight of one, kg"),
        max_digits=7,
        decimal_places=3,
        default=0,
        validators=[MinValueValidator(Decimal(0))],
    )
    cost = number(_("Cost"), 10**9)
    pack = number(_("In a pack"), 1000, 1)
    starting = models.BooleanField(_("On sale at creation"), default=False)
    light_radius = number(_("Light radius, cells"), SIGHT, help_text=_("It shines while in hand or worn."))
    gives_comms = models.BooleanField(_("Receives messages"), default=False)

    damage = dice_field(_("Damage"))
    sharp = models.BooleanField(_("Sharp"), default=False)
    branch = models.CharField(
        _("Skill"),
        max_length=20,
        blank=True,
        choices=choices(WEAPON_BRANCHES),
        help_text=_("When empty: light weapons if it has a calibre, otherwise melee weapons."),
    )
    range = number(_("Range, cells"), 10_000)
    calibre = models.CharField(_("Calibre"), max_length=60, blank=True)
    capacity = number(_("Capacity"), 10_000)
    blast_radius = number(_("Blast radius, cells"), 100)

    sedative = number(_("Raises stress toward calm by"), 10, -10)
    heals = number(_("Restores health"), 1000)
    stops_bleeding = models.BooleanField(_("Stops bleeding"), default=False)
    modifiers = NumbersField(
        _("Modifiers"),
        options=modifier_choices,
        help_text=_("They count while it is worn or in hand; for a medicine, after it is taken."),
    )
    seconds = number(
        _("Duration, seconds"),
        10**9,
        help_text=_("A round is 6 seconds. With 0 it lasts until it is removed."),
    )
    picture = PictureColumn()

    class Meta(CatalogueRow.Meta):
        verbose_name = _("Horror item")
        verbose_name_plural = _("Horror items")

    def clean(self) -> None:
        super().clean()
        if self.kind in (Kind.WEAPON, Kind.EXPLOSIVE) and not self.damage:
            raise ValidationError({"damage": _("A weapon needs its damage dice.")})
        if self.kind == Kind.WEAPON and self.calibre and not self.capacity:
            raise ValidationError(
                {"capacity": _("A weapon that takes ammunition must hold at least one round.")}
            )
        if self.capacity and not self.calibre:
            raise ValidationError({"calibre": _("Name the calibre that it takes.")})


ADDED_BY_PLAY = {**ITEM_MARKS, "size": Positive}  # a character's file gives an unidentified thing a size


class ItemState(TypedDict, total=False):
    rounds: Count
    fumbles: Count
    lit: bool  # of a weapon or clothing that has a light
    cleaned: Count  # turns spent on it


ITEM_SPEC.of("horror")(lambda: spec_shape(HorrorItem, **ADDED_BY_PLAY))
ITEM_STATE.of("horror")(lambda: ItemState)
