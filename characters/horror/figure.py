"""A Horror character with everything loaded."""

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.words import Text, word
from characters.figure import Figure
from characters.horror.models import HorrorGrowth, HorrorMind, HorrorPosture, HorrorSheet, HorrorVitals
from characters.horror.models.sheet import WOUND
from characters.lights import Glow
from inventory.horror.items import gear_of, light_radius
from inventory.horror.modifiers import rating_name
from inventory.models import Carrying, Item
from rules.explain import Common, Part, Source
from rules.grid import Gait
from rules.horror.body import Body, Pace, Stance
from rules.horror.checks import chance_of, odds_of
from rules.horror.gear import Gear, Kind
from rules.horror.mind import stage_of
from rules.horror.terms import RATINGS
from rules.protocol import Effort


def _glow(item: Item) -> Glow | None:
    radius = light_radius(item.spec)
    return (
        Glow(radius, built_in=item.spec["kind"] in (Kind.WEAPON, Kind.EXPLOSIVE, Kind.CLOTHING))
        if radius
        else None
    )


def _gear(item: Item) -> Gear:
    return gear_of(item.spec)


def _weight(item: Item) -> Decimal:
    return _gear(item).weight * item.quantity


def _in_use(item: Item) -> tuple[str, Source] | None:
    """With what tells alike things apart, since each kind of thing counts once."""
    gear = _gear(item)
    counts = item.place != Carrying.CARRIED and gear.kind is not Kind.MEDICINE
    return (item.key or item.pk, Source(gear.name, gear.modifiers)) if counts else None


class HorrorFigure(Figure):
    system = "horror"
    related = (HorrorSheet, HorrorVitals, HorrorPosture, HorrorMind, HorrorGrowth)
    drawing_takes_action = True

    @property
    def sheet(self) -> HorrorSheet:
        return self.own_row(HorrorSheet)

    @property
    def vitals(self) -> HorrorVitals:
        return self.own_row(HorrorVitals)

    @property
    def posture(self) -> HorrorPosture:
        return self.own_row(HorrorPosture)

    @property
    def mind(self) -> HorrorMind:
        return self.own_row(HorrorMind)

    @property
    def growth(self) -> HorrorGrowth:
        return self.own_row(HorrorGrowth)

    @property
    def stance(self) -> Stance:
        return Stance(self.posture.stance)

    @cached_property
    def gear(self) -> Mapping[str, Gear]:
        """By item id."""
        return self.of_each_item(_gear)

    @property
    def glows(self) -> Mapping[str, Glow | None]:
        return self.of_each_item(_glow)

    @cached_property
    def max_madness(self) -> int:
        return Body(self.sheet.stats).max_madness().total

    def stage(self, *, for_gm: bool) -> int:
        madness = self.mind.seen(by_gm=for_gm).madness
        return madness and stage_of(madness, self.max_madness)

    @cached_property
    def _sane_body(self) -> Body:
        of_gear = dict(filter(None, self.of_each_item(_in_use).values())).values()
        return Body(
            stats=self.sheet.stats,
            skills=self.sheet.skills,
            branches=self.sheet.branches,
            sources=(*(Source(c.name, c.modifiers) for c in self.conditions), *of_gear),
            carried=sum(self.of_each_item(_weight).values(), Decimal(0)),
            base_health=self.sheet.base_health,
            specialises=not self.sheet.is_foe,
            settings=self.settings,
        )

    def body_for(self, *, gm: bool) -> Body:
        stage = self.stage(for_gm=gm)
        return replace(self._sane_body, stage=stage) if stage else self._sane_body

    @property
    def body(self) -> Body:
        """As it really is. Its Intellect and Charisma skills may betray a secret shock: see `body_for`."""
        return self.body_for(gm=True)

    @property
    def health(self) -> int:
        return self.vitals.health

    @cached_property
    def max_health(self) -> int:
        return self.body.max_health().total

    @property
    def death_at(self) -> int:
        return self.body.death_at()

    @property
    def health_in_words(self) -> Text:
        return _("unconscious") if self.is_down and not self.character.is_dead else super().health_in_words

    @property
    def bleeding(self) -> bool:
        return self.vitals.bleeds_at is not None

    def ammunition_for(self, weapon: Item) -> list[Item]:
        takes = self.gear[weapon.pk].takes
        return self.items_among(key for key, gear in self.gear.items() if takes(gear))

    def visible_signs(self) -> list[Text]:
        signs: list[Text] = [_("bleeding")] if self.bleeding else []
        signs += [word(wound.name) for wound in self.conditions_of(WOUND)]
        return signs if self.stance is Stance.STANDING else [*signs, word(self.stance)]

    def places_for(self, item: Item) -> list[str]:
        gear = gear_of(item.spec)
        if gear.kind is Kind.CLOTHING:
            return [Carrying.WORN]
        held = gear.kind in (Kind.WEAPON, Kind.EXPLOSIVE) or (
            gear.modifiers and gear.kind is not Kind.MEDICINE
        )
        return [Carrying.WIELDED] if held or _glow(item) else []

    @property
    def turn_holds(self) -> Mapping[Effort, int | None]:
        return {Effort.MAJOR: None, Effort.MINOR: 1, Effort.REACTION: self.settings.parries_per_round}

    def gaits(self) -> list[Gait]:
        return [self.body.gait(pace) for pace in Pace]

    @classmethod
    def checks(cls) -> Mapping[str, Text]:
        return {key: rating_name(what) for key, what in RATINGS.items()}

    def odds_asked(self, viewer: Viewer, key: str, difficulty: str, situation: int) -> Fraction:
        chance = chance_of(self.body_for(gm=viewer.is_gm), RATINGS[key])
        return Fraction(odds_of(chance.plus(Part(Common.SITUATION, situation))).total, 100)
