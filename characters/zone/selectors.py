"""A Zone sheet, as one viewer may see it."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from campaigns.memory import remembered, rows_of
from campaigns.viewer import Viewer
from campaigns.words import Text
from campaigns.zone.words import SHORT_STATS
from characters import pack
from characters.models import Condition
from characters.models.character import EFFECT
from characters.selectors import kept_figure, of_game
from characters.zone import prompts, workbench
from characters.zone.figure import ZoneFigure, is_remedy, mechanisms_in, places_of
from characters.zone.growth import band_of, growth_context
from characters.zone.models import ZoneReputation, ZoneWound
from characters.zone.narration import sickness_in_words
from inventory.models import Carrying, Item
from inventory.models.catalogue import name_of
from inventory.selectors import updates_for
from inventory.zone.items import gear_of, summary, worth
from inventory.zone.mechanisms import Mechanism
from inventory.zone.modifiers import describe
from rules.explain import Named
from rules.zone import levels
from rules.zone.attacks import Attack, Mode, as_used
from rules.zone.checks import check_modifier, needed_for, percent
from rules.zone.gear import Feature, Kind
from rules.zone.hits import weapon_damage
from rules.zone.settings import Settings
from rules.zone.sickness import LETHAL_DOSE
from rules.zone.terms import Difficulty, Protection, Skill, Stat
from rules.zone.wounds import Location, Severity

SHEETS_KEPT = 64


@dataclass(frozen=True)
class Rating:
    """A stat or a skill. Its value is None when the viewer does not know it."""

    what: Stat | Skill
    key: str
    value: int | None
    modifier: int | None
    shifted: int = 0  # how far gear and effects have moved it
    short: Text = ""
    focus: bool = False
    secret: bool = False  # from its player, so the GM's printout leaves it out

    def odds(self, settings: Settings) -> int:
        """In percent, at the usual difficulty, which is what one tap rolls."""
        return percent(self.modifier or 0, needed_for(Difficulty.NORMAL, settings), settings)


@dataclass(frozen=True, eq=False)
class Thing(pack.Still):
    """What a sheet shows of an item, whoever carries it."""

    @cached_property
    def whole(self) -> Mechanism:
        return mechanisms_in(self.item)[0]

    @property
    def places(self) -> list[str]:
        places = () if self.item.natural else (*places_of(self.item), Carrying.CARRIED)
        return [place for place in places if place != self.item.place]

    @cached_property
    def capacity(self) -> int:
        return self.whole.gear.capacity if self.whole.gear.has_magazine else 0

    @cached_property
    def rounds(self) -> int:
        return self.whole.rounds or 0

    @property
    def loaded_with(self) -> Named | None:
        return name_of(self.whole.ammunition) if self.whole.ammunition and self.rounds else None

    @property
    def usable(self) -> bool:
        return is_remedy(self.item)

    @property
    def attached(self) -> list[Named]:
        return workbench.attachments(self.item)

    @property
    def gauges(self) -> list[workbench.Gauge]:
        return list(workbench.gauges(self.item))

    @property
    def facts(self) -> list[str]:
        return summary(self.item.spec)

    @property
    def worth(self) -> list[str]:
        return worth(self.item.spec)


@dataclass(frozen=True)
class ItemRow(Thing):
    """With what depends on its carrier."""

    figure: ZoneFigure

    @cached_property
    def whole(self) -> Mechanism:
        return Mechanism(self.item, self.figure.gear[self.item.pk])

    @property
    def shot_damage(self) -> int | None:
        """With the rounds that it holds: the book's «Урон+ОБ»."""
        if not (self.whole.ammunition and self.rounds):
            return None
        gun = as_used(self.whole.gear, Mode.SINGLE, self.figure.settings)
        shot = Attack(self.figure.body, gun, Mode.SINGLE, gear_of(self.whole.ammunition))
        return None if shot.has(Feature.NON_LETHAL) else weapon_damage(shot).total

    @cached_property
    def reloads(self) -> list[Item]:
        """The stacks that would change what is in it."""
        stacks = self.figure.ammunition_for(self.item) if self.capacity else []
        loaded = self.whole.ammunition
        useful = (stack for stack in stacks if self.rounds < self.capacity or stack.spec != loaded)
        return sorted(useful, key=lambda stack: stack.spec != loaded)

    @property
    def jobs(self) -> list[workbench.Job]:
        return list(workbench.jobs(self.figure, self.item))


def zone_figure(viewer: Viewer, character_id: str) -> ZoneFigure:
    return of_game(kept_figure(viewer, character_id), ZoneFigure)


def item_row(figure: ZoneFigure, item: Item) -> ItemRow:
    return ItemRow(item, figure)


def _rank(item: Item) -> int:
    return list(Kind).index(gear_of(item.spec).kind)


def in_order(figure: ZoneFigure) -> list[Item]:
    return figure.items_among(pack.in_order(figure, _rank))


def _stats(viewer: Viewer, figure: ZoneFigure) -> list[Rating]:
    known, ratings = figure.stats_known_to(viewer), []
    for stat in Stat:
        if stat in known:
            value = figure.body.stat(stat).total
            numbers = value, check_modifier(figure.body, stat).total, value - figure.sheet.stats[stat]
            secret = stat is Stat.RESISTANCE and figure.resistance_hidden
            ratings.append(Rating(stat, f"stat-{stat}", *numbers, short=SHORT_STATS[stat], secret=secret))
        else:
            ratings.append(Rating(stat, f"stat-{stat}", None, None, short=SHORT_STATS[stat]))
    return ratings


def _skill(figure: ZoneFigure, skill: Skill) -> Rating:
    value = figure.body.skill(skill).total if skill in figure.sheet.skills else None
    shifted = value - figure.sheet.skills[skill] if value else 0
    modifier = check_modifier(figure.body, skill).total
    return Rating(skill, f"skill-{skill}", value, modifier, shifted, focus=skill in figure.sheet.focus)


@lru_cache(maxsize=SHEETS_KEPT)
def _rated(build: str) -> dict[str, list[Rating]]:
    return {}


def _ratings(viewer: Viewer, figure: ZoneFigure) -> dict[str, list[Rating]]:
    """Worked out again only when something that they read has changed, which a shot or a wound does not."""
    build = figure.body, figure.sheet.focus, figure.stats_known_to(viewer), figure.resistance_hidden
    if not (rated := _rated(repr(build))):
        rated |= {"stats": _stats(viewer, figure), "skills": [_skill(figure, skill) for skill in Skill]}
    return rated


def _condition(viewer: Viewer, condition: Condition) -> dict[str, Any]:
    left = condition.expires and condition.expires - viewer.campaign.clock.seconds
    return {"condition": condition, "facts": describe(condition.modifiers), "left": left}


def _wounds(figure: ZoneFigure) -> dict[str, Any]:
    wounds = [
        (Location(wound.location) if wound.location else None, Severity(wound.severity), wound.damage)
        for wound in sorted(rows_of(ZoneWound, character_id=figure.pk).all(), key=lambda wound: wound.damage)
    ]
    by_rank = sorted(wounds, key=lambda wound: wound[1].rank)
    return {
        "wounds": wounds[::-1],
        "worst": {place.value: severity for place, severity, _ in by_rank if place},
    }


@remembered
def _band(viewer: Viewer, reputation: int) -> ZoneReputation | None:
    return band_of(reputation)


def sheet_context(viewer: Viewer, figure: ZoneFigure, page: str = pack.WHOLE) -> dict[str, Any]:
    body, level = figure.body, levels.level_for_xp(figure.sheet.xp)
    own_limit, shown = body.own_load_limit().total, pack.pack_of(figure, pack.in_order(figure, _rank), page)
    return {
        "pack": shown,
        "level": level,
        "next_level_at": levels.xp_for_level(level + 1),
        "max_mental": body.mental_energy().total,
        "lethal_dose": LETHAL_DOSE,
        "load": {
            "carried": body.carried,
            "limit": own_limit,
            "bonus": body.load_limit().total - own_limit,
            "over": body.overloaded,
        },
        "reaction": body.reaction().total,
        "speed": body.speed().total,
        **_ratings(viewer, figure),
        "protections": [(kind, f"protection-{kind}", body.protection(kind).total) for kind in Protection],
        "traits": [_condition(viewer, c) for c in figure.conditions if c.kind != EFFECT],
        "effects": [_condition(viewer, c) for c in figure.conditions if c.kind == EFFECT],
        "bleedings": figure.bleedings,
        "inventory": [
            (place.label, rows)
            for place in Carrying
            if (rows := [item_row(figure, item) for item in shown.items if item.place == place])
        ],
        "things": figure.of_each_item(Thing),
        "outdated": updates_for(viewer, shown.items),
        **growth_context(figure),
        "reputation_band": _band(viewer, figure.sheet.reputation),
        "sickness": sickness_in_words(figure.vitals.radiation),
        **(wounds := _wounds(figure)),
        **prompts.on_the_sheet(viewer, figure, wounds["worst"]),
    }
