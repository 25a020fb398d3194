"""Zone's catalogue of equipment and effects."""

from typing import Annotated, Any, Literal

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _
from typing_extensions import TypedDict

from campaigns.models.shapes import ByGame, Count, Id, Positive, Shape, Source, such_that
from campaigns.pictures.fields import PictureColumn
from campaigns.words import choices, word
from campaigns.zone.words import QUALITIES
from inventory.fields import NumbersField, TicksField, number
from inventory.models.catalogue import ITEMS, CatalogueRow, Spec
from inventory.models.shapes import (
    ITEM_MARKS,
    ITEM_SPEC,
    ITEM_STATE,
    LOOT_FIGURES,
    LOOT_GUARD,
    ItemSpec,
    spec_shape,
)
from inventory.zone.modifiers import modifier_choices
from rules.scenes.plan import SIGHT
from rules.zone.accessories import UNDERBARRELS
from rules.zone.gear import WEAPON_SKILLS, Accessory, CreatureKind, Feature, Kind, WornOn
from rules.zone.stashes import Guard
from rules.zone.terms import Difficulty, Protection
from rules.zone.wounds import Location


def _percent(kind: Protection) -> Any:
    return number(word(kind), 100)


class ZoneEffect(CatalogueRow):
    system = "zone"
    starter_file = "zone/data/effects.toml"
    section = "effects"

    modifiers = NumbersField(_("Modifiers"), options=modifier_choices)
    seconds = number(
        _("Duration, seconds"),
        10**9,
        help_text=_("A round is 6 seconds. With 0 it lasts until it is removed."),
    )
    locations = TicksField(_("Offered after a wound to"), options=lambda: choices(Location))
    incapacitates = models.BooleanField(_("Leaves unable to act"), default=False)

    class Meta(CatalogueRow.Meta):
        verbose_name = _("Zone effect")
        verbose_name_plural = _("Zone effects")


class ZoneItem(CatalogueRow):
    system = "zone"
    starter_file = "zone/data/items.toml"
    section = ITEMS
    for_players = models.Q()
    secret_kinds = (Kind.ARTEFACT,)

    kind = models.CharField(_("Kind"), max_length=12, choices=choices(Kind))
    quality = models.PositiveSmallIntegerField(_("Quality"), choices=QUALITIES, default=1)
    cost = number(_("Cost"), 10**9)
    gear_points = number(
        _("Gear points"),
        10**6,
        null=True,
        blank=True,
        help_text=_("The price of a pack at creation. Leave it empty to keep the item out of the shop."),
    )
    pack = number(_("In a pack"), 1000, 1)
    size = number(
        _("Size"),
        6,
        1,
        null=True,
        blank=True,
        help_text=_("From 1, a casket, to 6, a lorry. When empty: the usual size of its kind."),
    )
    resource = number(
        _("Resource"),
        100_000,
        help_text=_("Attacks for a weapon, hits for armour, uses for the rest. With 0 it never wears."),
    )

    damage = number(
        _("Damage"), 10_000, -1000, help_text=_("For ammunition: its bonus to the weapon's damage.")
    )
    calibre = models.CharField(
        _("Calibre"),
        max_length=120,
        blank=True,
        help_text=_("A weapon takes ammunition with this calibre or this name."),
    )
    capacity = number(_("Capacity"), 10_000)
    range = number(_("Range, cells"), 10_000)
    skill = models.CharField(
        _("Skill"),
        max_length=20,
        blank=True,
        choices=choices(WEAPON_SKILLS),
        help_text=_(
            "When empty: heavy weapons if it is guided or a flamethrower, "
            "light weapons if it takes rounds, "
            "explosives with a blast, else melee weapons."
        ),
    )
    blunt = models.BooleanField(_("Blunt"), default=False)
    buckshot = models.BooleanField(_("Buckshot"), default=False)
    features = TicksField(_("Features"), options=lambda: choices(Feature))
    accessories = TicksField(
        _("Accessories"),
        options=lambda: choices(Accessory),
        help_text=_(
            "Built in. An underbarrel weapon takes the figures of the plainest one in the catalogue."
        ),
    )
    blast_radius = number(_("Blast radius, cells"), 100)
    guided_at = TicksField(_("Guided: locks on to"), options=lambda: choices(CreatureKind))
    converts_to = models.CharField(
        _("Modular: converts to"),
        max_length=400,
        blank=True,
        help_text=_("Names of weapons in the catalogue, separated by semicolons."),
    )
    shot_damage = number(
        _("Can shoot: damage of the shot"),
        10_000,
        help_text=_("The shot uses the calibre, capacity and range above."),
    )

    attaches_as = models.CharField(
        _("Attaches to a weapon as"),
        max_length=24,
        blank=True,
        choices=choices(Accessory),
        help_text=_("An underbarrel weapon has its own weapon figures. A magazine adds its capacity."),
    )
    parts_kit = models.BooleanField(_("Parts kit for modular weapons"), default=False)
    fuel = number(_("Fuel: resource that it refills"), 100_000)
    repairs = number(_("Repair kit: resource that it restores"), 100_000)
    light_radius = number(_("Light radius, cells"), SIGHT, help_text=_("It shines while in hand or worn."))
    detects_anomalies = number(_("Detects anomalies, cells"), 40)
    detects_radiation = number(_("Detects hot spots, cells"), 40)
    gives_comms = models.BooleanField(_("Receives messages"), default=False)

    worn_on = models.CharField(_("Worn on"), max_length=10, blank=True, choices=choices(WornOn))
    protection_bullet = _percent(Protection.BULLET)
    protection_tear = _percent(Protection.TEAR)
    protection_impact = _percent(Protection.IMPACT)
    protection_thermal = _percent(Protection.THERMAL)
    protection_electric = _percent(Protection.ELECTRIC)
    protection_chemical = _percent(Protection.CHEMICAL)
    protection_blast = _percent(Protection.BLAST)
    protection_mental = _percent(Protection.MENTAL)
    protection_poison = _percent(Protection.POISON)
    protection_radiation = _percent(Protection.RADIATION)
    modifiers = NumbersField(_("Modifiers while worn or in hand"), options=modifier_choices)

    reading_xp = number(
        _("XP for reading it"),
        100_000,
        help_text=_(
            "Above 0 it is a book, which teaches each reader once. A perk names the books that give it."
        ),
    )

    heals = number(_("Restores health"), 10_000)
    stops_bleeding = number(_("Stops bleeding up to severity"), 4)
    removes_radiation = number(_("Removes radiation"), 10_000)
    restores_mental = number(_("Restores mental energy"), 10_000)
    effects = models.ManyToManyField(ZoneEffect, verbose_name=_("Effects"), blank=True)

    emission = number(_("Radiation emitted an hour"), 10_000, null=True, blank=True)
    emission_unknown = models.BooleanField(_("Its emission is unknown: roll d20"), default=False)
    absorbs = number(_("Radiation absorbed an hour"), 10_000)
    unidentified_ru = models.CharField(_("Look until identified, in Russian"), max_length=120, blank=True)
    unidentified_en = models.CharField(_("Look until identified, in English"), max_length=120, blank=True)
    picture = PictureColumn()

    class Meta(CatalogueRow.Meta):
        verbose_name = _("Zone item")
        verbose_name_plural = _("Zone items")

    def spec(self) -> Spec:
        spec = super().spec()
        built_in = next((accessory for accessory in UNDERBARRELS if accessory in self.accessories), None)
        if built_in and not self.attaches_as:
            plainest = (
                ZoneItem.objects.filter(attaches_as=built_in).order_by("quality", "cost", "key").first()
            )
            spec |= {"underbarrel": plainest.spec()} if plainest else {}
        return spec

    def clean(self) -> None:
        super().clean()
        shoots = self.kind == Kind.WEAPON or self.attaches_as in UNDERBARRELS
        if shoots and self.calibre and not self.capacity and Feature.FUELLED not in self.features:
            raise ValidationError(
                {"capacity": _("A weapon that takes ammunition must hold at least one round.")}
            )


def _item_spec(*needed: str) -> Shape:
    of_a_creature = {"mental": Count, "radiation": Count, "against": Protection}  # its natural attack
    underbarrel = spec_shape(ZoneItem, "attaches_as")
    return spec_shape(ZoneItem, *needed, underbarrel=underbarrel, **of_a_creature, **ITEM_MARKS)


_FITTED = ByGame()


class ItemState(TypedDict, total=False):
    rounds: Count
    ammunition: ItemSpec | None  # what it holds, or last held
    spent: Count  # of its resource
    attached: dict[Accessory, Annotated[Spec, _FITTED]]
    parts: dict[Accessory, "ItemState"]
    lit: bool  # of a weapon or armour that has a light
    emission: Count  # once it has been rolled
    studied: dict[Id, int]  # when each character last tried


class LootFigures(TypedDict):
    size: Positive
    quality: Positive
    cap: Positive
    difficulty: Difficulty | Literal[""]


def _has_a_difficulty(guard: Guard, source: Source) -> bool:
    return bool(source.row.get("figures", {}).get("difficulty"))


ITEM_SPEC.of("zone")(_item_spec)
_FITTED.of("zone")(lambda: _item_spec("attaches_as"))
ITEM_STATE.of("zone")(lambda: ItemState)
LOOT_FIGURES.of("zone")(lambda: LootFigures)
LOOT_GUARD.of("zone")(lambda: Annotated[Guard, such_that(_has_a_difficulty)])
