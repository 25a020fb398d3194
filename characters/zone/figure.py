"""A Zone character with everything loaded."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from itertools import chain
from typing import Any, Self

from django.utils.translation import gettext_lazy as _

from campaigns.memory import rows_by
from campaigns.viewer import Viewer
from campaigns.words import Text, listed, word
from characters.figure import Figure
from characters.lights import Glow
from characters.models import Character
from characters.models.character import EFFECT
from characters.zone.models import ZoneBleeding, ZoneSheet, ZoneVitals
from inventory.models import Carrying, Item
from inventory.zone.items import gear_of
from inventory.zone.mechanisms import Mechanism, attached, mechanisms_of, with_accessories
from rules.explain import Source
from rules.grid import Gait, Pace
from rules.scenes.light import ELECTRIC_TORCH, NIGHT_SIGHT
from rules.text import name_key
from rules.zone.accessories import reaction_sources, underbarrel_on
from rules.zone.body import Body
from rules.zone.checks import chance_for, needed_for
from rules.zone.gear import Accessory, CreatureKind, Gear, Kind
from rules.zone.levels import level_for_xp
from rules.zone.sickness import BAND_WIDTH, LETHAL_DOSE
from rules.zone.terms import Difficulty, Skill, Stat

_WEARABLE = (Kind.ARMOUR, Kind.GEAR, Kind.ARTEFACT)
_REMEDIES = (Kind.MEDICINE, Kind.FOOD, Kind.ARTEFACT)
_DETECTS = {"detects_anomalies", "detects_radiation"}
_ON_USE = {"effects", "heals", "stops_bleeding", "removes_radiation", "restores_mental"}


def _gear(item: Item) -> Gear:
    return with_accessories(item, gear_of(item.spec))


def mechanisms_in(item: Item) -> list[Mechanism]:
    return mechanisms_of(item, _gear(item))


def _underbarrel(gear: Gear) -> Accessory | None:
    return underbarrel_on(gear) if gear.is_weapon else None


def _load(item: Item) -> int:
    """A weapon under the barrel weighs as an item of its own."""
    return (not item.natural) + bool(_underbarrel(_gear(item)))


def _in_use(item: Item) -> tuple[Gear, ...]:
    """What is worn or held and has not worn out, with all that is attached to it."""
    if item.place == Carrying.CARRIED or Mechanism(item, _gear(item)).left == 0:
        return ()
    return _gear(item), *map(gear_of, attached(item).values())


def _glow(item: Item) -> Glow | None:
    """A weapon's torch shines only once it is fitted, and nothing does when worn out."""
    gear, radius = _gear(item), item.spec.get("light_radius", 0)
    if gear.is_weapon and Accessory.TORCH in gear.accessories:
        radius = attached(item).get(Accessory.TORCH, item.spec).get("light_radius", ELECTRIC_TORCH)
    if not radius or gear.attaches_as or gear.is_thrown or Mechanism(item, gear).left == 0:
        return None
    return Glow(radius, built_in=gear.kind in (Kind.WEAPON, Kind.ARMOUR))


def _is_ammunition(item: Item) -> bool:
    return gear_of(item.spec).kind is Kind.AMMUNITION


def _has_night_sight(item: Item) -> bool:
    return any(gear.is_weapon and Accessory.NIGHT_SIGHT in gear.accessories for gear in _in_use(item))


def is_remedy(item: Item) -> bool:
    kind = gear_of(item.spec).kind
    known_to_work = kind is Kind.ARTEFACT and not item.unidentified and not _ON_USE.isdisjoint(item.spec)
    return kind in (Kind.MEDICINE, Kind.FOOD) or known_to_work


def places_of(item: Item) -> list[str]:
    gear = gear_of(item.spec)
    if gear.attaches_as or gear.is_thrown:
        return []
    if gear.worn_on or gear.kind in _WEARABLE:
        return [Carrying.WORN]
    of_use = gear.modifiers or _glow(item) or not _DETECTS.isdisjoint(item.spec)
    return [Carrying.WIELDED] if gear.kind is Kind.WEAPON or of_use else []


def rated(key: str) -> Stat | Skill:
    """By its key among `ZoneFigure.checks`."""
    kind, _dash, name = key.partition("-")
    return Stat(name) if kind == "stat" else Skill(name)


class ZoneFigure(Figure):
    system = "zone"
    related = (ZoneSheet, ZoneVitals)
    usual_difficulty = Difficulty.NORMAL
    bleedings: list[ZoneBleeding]

    @classmethod
    def load(cls, characters: Iterable[Character], settings: Any) -> list[Self]:
        found = super().load(characters, settings)
        bleedings = rows_by(ZoneBleeding, "character_id", [figure.pk for figure in found])
        for figure in found:
            figure.bleedings = bleedings[figure.pk].all()
        return found

    @property
    def sheet(self) -> ZoneSheet:
        return self.own_row(ZoneSheet)

    @property
    def vitals(self) -> ZoneVitals:
        return self.own_row(ZoneVitals)

    @property
    def is_doomed(self) -> bool:
        return self.is_dying or self.vitals.radiation >= LETHAL_DOSE

    @cached_property
    def gear(self) -> Mapping[str, Gear]:
        """By item id."""
        return self.of_each_item(_gear)

    @property
    def glows(self) -> Mapping[str, Glow | None]:
        return self.of_each_item(_glow)

    @property
    def unlit_sight(self) -> int:
        return NIGHT_SIGHT if any(self.of_each_item(_has_night_sight).values()) else super().unlit_sight

    def mechanisms(self, item: Item) -> list[Mechanism]:
        return mechanisms_of(item, self.gear[item.pk])

    def underbarrels(self) -> list[Accessory]:
        return list(filter(None, map(_underbarrel, self.gear.values())))

    @cached_property
    def body(self) -> Body:
        in_use = list(chain.from_iterable(self.of_each_item(_in_use).values()))
        of_gear = [*(Source(g.name, g.modifiers) for g in in_use if g.modifiers), *reaction_sources(in_use)]
        return Body(
            # A draft has no stats until they are rolled.
            stats=self.sheet.stats or dict.fromkeys(Stat, 1),
            skills=self.sheet.skills,
            sources=(*(Source(c.name, c.modifiers) for c in self.conditions), *of_gear),
            radiation=self.vitals.radiation,
            carried=sum(self.of_each_item(_load).values()),
            base_health=self.sheet.base_health,
            settings=self.settings,
            is_flesh=CreatureKind(self.sheet.kind).is_flesh,
        )

    @property
    def health(self) -> int:
        return self.vitals.health

    @cached_property
    def max_health(self) -> int:
        return self.body.max_health().total

    @property
    def resistance_hidden(self) -> bool:
        """From its player. The GM always knows."""
        return self.settings.hide_resistance and not self.sheet.resistance_known

    @property
    def level_ups_owed(self) -> int:
        return 0 if self.character.is_dead else max(0, level_for_xp(self.sheet.xp) - self.sheet.level_taken)

    def stats_known_to(self, viewer: Viewer) -> list[Stat]:
        return [s for s in Stat if s is not Stat.RESISTANCE or viewer.is_gm or not self.resistance_hidden]

    def items_with(self, test: Callable[[Gear], object]) -> list[Item]:
        return self.items_among(key for key, gear in self.gear.items() if test(gear))

    @cached_property
    def _ammunition(self) -> dict[str, list[str]]:
        """The ids of its stacks, by each name under which a weapon may ask for them."""
        stacks: dict[str, list[str]] = {}
        for key in self.ids_where(_is_ammunition):
            for name in self.gear[key].asked_for_as:
                stacks.setdefault(name, []).append(key)
        return stacks

    @cached_property
    def loose_accessories(self) -> list[Item]:
        return self.items_with(lambda gear: gear.attaches_as)

    def ammunition_for(self, weapon: Item, barrel: Gear | None = None) -> list[Item]:
        """For its main barrel, unless another is given."""
        barrel = barrel or self.gear[weapon.pk]
        likely = self._ammunition.get(name_key(barrel.calibre), ())
        return self.items_among(key for key in likely if barrel.takes(self.gear[key]))

    def remedies(self) -> list[Item]:
        """What can be eaten, drunk, injected or tied on, and the artefacts that are known to do something."""
        return sorted(self.items_where(is_remedy), key=lambda item: _REMEDIES.index(self.gear[item.pk].kind))

    def visible_signs(self) -> list[Text]:
        signs: list[Text] = [_("bleeding")] if self.bleedings else []
        if not self.character.is_npc:
            signs += [_("radiation sickness")] if self.vitals.radiation >= BAND_WIDTH else []
            signs += [str(condition) for condition in self.conditions_of(EFFECT)]
        return signs

    def places_for(self, item: Item) -> list[str]:
        return places_of(item)

    def displaced_by(self, item: Item, place: str) -> list[Item]:
        if place != Carrying.WORN:
            return super().displaced_by(item, place)
        spot = self.gear[item.pk].worn_on
        worn = [o for o in self.items_in_use if o.place == place and o != item and not o.natural]
        return [other for other in worn if spot and self.gear[other.pk].worn_on == spot]

    def gaits(self) -> list[Gait]:
        return [Gait(Pace.MOVE, self.body.speed().total)]

    @classmethod
    def checks(cls) -> Mapping[str, Text]:
        return {f"stat-{stat}": word(stat) for stat in Stat} | {
            f"skill-{skill}": word(skill) for skill in Skill
        }

    @classmethod
    def difficulties(cls, settings: Any) -> Mapping[str, Text]:
        return {d.value: listed([d, f"{needed_for(d, settings)}+"], " ") for d in Difficulty}

    def odds_asked(self, viewer: Viewer, key: str, difficulty: str, situation: int) -> Fraction | None:
        what = rated(key)
        if isinstance(what, Stat) and what not in self.stats_known_to(viewer):
            return None
        return chance_for(self.body, what, Difficulty(difficulty), situation)
