"""A Zone sheet, as one viewer may see it."""

from dataclasses import dataclass
from functools import cached_property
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
from characters.zone.figure import ZoneFigure, is_remedy
from characters.zone.growth import band_of, growth_context
from characters.zone.models import ZoneReputation, ZoneWound
from characters.zone.narration import sickness_in_words
from inventory.models import Carrying, Item
from inventory.models.catalogue import Spec, name_of
from inventory.selectors import updates_for
from inventory.zone.items import gear_of, summary, worth
from inventory.zone.modifiers import describe
from rules.explain import Named
from rules.zone import levels
from rules.zone.attacks import Attack, Mode, as_used
from rules.zone.checks import check_modifier, needed_for, percent
from rules.zone.gear import Feature, Gear, Kind
from rules.zone.hits import weapon_damage
from rules.zone.settings import Settings
from rules.zone.sickness import LETHAL_DOSE
from rules.zone.terms import Difficulty, Protection, Skill, Stat
from rules.zone.wounds import Location, Severity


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


@dataclass(frozen=True)
class ItemRow:
    figure: ZoneFigure
    item: Item
    places: list[str]
    capacity: int
    rounds: int
    loaded_with: Named | None
    shot_damage: int | None  # with the rounds that it holds: the book's «Урон+ОБ»
    usable: bool
    attached: list[Named]
    gauges: list[workbench.Gauge]

    @property
    def facts(self) -> list[str]:
        return summary(self.item.spec)

    @property
    def worth(self) -> list[str]:
        return worth(self.item.spec)

    @cached_property
    def reloads(self) -> list[Item]:
        """The stacks that would change what is in it."""
        stacks = self.figure.ammunition_for(self.item) if self.capacity else []
        loaded = self.figure.mechanisms(self.item)[0].ammunition
        useful = (stack for stack in stacks if self.rounds < self.capacity or stack.spec != loaded)
        return sorted(useful, key=lambda stack: stack.spec != loaded)

    @property
    def jobs(self) -> list[workbench.Job]:
        return list(workbench.jobs(self.figure, self.item))


def zone_figure(viewer: Viewer, character_id: str) -> ZoneFigure:
    return of_game(kept_figure(viewer, character_id), ZoneFigure)


def _shot_damage(figure: ZoneFigure, weapon: Gear, ammunition: Spec) -> int | None:
    gun = as_used(weapon, Mode.SINGLE, figure.settings)
    shot = Attack(figure.body, gun, Mode.SINGLE, gear_of(ammunition))
    return None if shot.has(Feature.NON_LETHAL) else weapon_damage(shot).total


def item_row(figure: ZoneFigure, item: Item) -> ItemRow:
    whole = figure.mechanisms(item)[0]
    rounds, ammunition = whole.rounds or 0, whole.ammunition
    capacity = whole.gear.capacity if whole.gear.has_magazine else 0
    return ItemRow(
        figure=figure,
        item=item,
        places=[]
        if item.natural
        else [p for p in (*figure.places_for(item), Carrying.CARRIED) if p != item.place],
        capacity=capacity,
        rounds=rounds,
        loaded_with=name_of(ammunition) if ammunition and rounds else None,
        shot_damage=_shot_damage(figure, whole.gear, ammunition) if ammunition and rounds else None,
        usable=is_remedy(item),
        attached=workbench.attachments(figure, item),
        gauges=list(workbench.gauges(figure, item)),
    )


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
        "stats": _stats(viewer, figure),
        "skills": [_skill(figure, skill) for skill in Skill],
        "protections": [(kind, f"protection-{kind}", body.protection(kind).total) for kind in Protection],
        "traits": [_condition(viewer, c) for c in figure.conditions if c.kind != EFFECT],
        "effects": [_condition(viewer, c) for c in figure.conditions if c.kind == EFFECT],
        "bleedings": figure.bleedings,
        "inventory": [
            (place.label, rows)
            for place in Carrying
            if (rows := [item_row(figure, item) for item in shown.items if item.place == place])
        ],
        "outdated": updates_for(viewer, shown.items),
        **growth_context(figure),
        "reputation_band": _band(viewer, figure.sheet.reputation),
        "sickness": sickness_in_words(figure.vitals.radiation),
        **(wounds := _wounds(figure)),
        **prompts.on_the_sheet(viewer, figure, wounds["worst"]),
    }
