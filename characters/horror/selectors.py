"""A Horror sheet, as one viewer may see it."""

from dataclasses import dataclass
from typing import Any

from django.utils.formats import number_format

from campaigns.memory import rows_of
from campaigns.viewer import Viewer
from characters import pack
from characters.horror.figure import HorrorFigure
from characters.horror.models import HorrorTrauma
from characters.horror.models.sheet import WOUND
from characters.horror.narration import stress_in_words
from characters.models import Condition
from characters.models.character import EFFECT, NATURE
from characters.selectors import kept_figure, of_game
from inventory.horror.items import gear_of, kilograms, rounds_in, summary
from inventory.horror.modifiers import describe
from inventory.models import Carrying, Item
from inventory.selectors import updates_for
from rules.horror import mind
from rules.horror.body import SPECIALISE_AT, Body
from rules.horror.checks import BEST_ODDS, chance_of, held
from rules.horror.creation import TOP_SKILL
from rules.horror.gear import Kind
from rules.horror.growth import advance_die, intellect_adjustment
from rules.horror.terms import BRANCHES, SKILLS_OF, STAT_OF, Bonus, Branch, Rating, Skill, Stat

ABILITY = "ability"
SYMPTOM = "symptom"


@dataclass(frozen=True)
class Roll:
    what: Rating
    chance: int
    shifted: int  # how far gear, wounds and the rest have moved it
    chosen: bool = False

    @property
    def odds(self) -> int:
        return min(self.chance, BEST_ODDS)


@dataclass(frozen=True)
class SkillRow:
    skill: Skill
    level: int
    whole: Roll
    rolls: list[Roll]  # one, or one for each branch once they differ
    tally: str  # toward the next advance
    branches: tuple[Branch, ...]  # to choose from, once it is past 50
    undecided: bool


@dataclass(frozen=True)
class ItemRow:
    item: Item
    facts: list[str]
    places: list[str]
    capacity: int
    rounds: int
    usable: bool


def horror_figure(viewer: Viewer, character_id: str) -> HorrorFigure:
    return of_game(kept_figure(viewer, character_id), HorrorFigure)


def traumas_of(viewer: Viewer, figure: HorrorFigure) -> list[HorrorTrauma]:
    traumas = sorted(rows_of(HorrorTrauma, character_id=figure.pk).all(), key=lambda trauma: trauma.since)
    return [trauma for trauma in traumas if viewer.is_gm or not trauma.secret]


def advances_of(figure: HorrorFigure) -> dict[Skill, int]:
    """The advances earned and not yet spent."""
    each, tally = figure.settings.criticals_per_advance, figure.growth.criticals
    return {skill: tally[skill] // each for skill in Skill if tally.get(skill, 0) >= each}


def ways_to_raise(figure: HorrorFigure, skill: Skill) -> list[Skill | Branch]:
    """The skill, its chosen branch, or both branches when a roll might pass 50 before one is chosen."""
    level, chosen = figure.sheet.skills[skill], figure.sheet.branches.get(skill)
    if level >= TOP_SKILL or STAT_OF[skill] is Stat.SANITY:
        return []
    if chosen:
        return [Branch(chosen)]
    best = advance_die(level) + intellect_adjustment(figure.sheet.stats[Stat.INTELLECT])
    return [*BRANCHES[skill]] if skill in BRANCHES and level + best > SPECIALISE_AT else [skill]


def item_row(figure: HorrorFigure, item: Item) -> ItemRow:
    gear = figure.gear[item.pk]
    places = (
        [] if item.natural else [p for p in (*figure.places_for(item), Carrying.CARRIED) if p != item.place]
    )
    capacity = gear.capacity if gear.is_firearm else 0
    return ItemRow(item, summary(item.spec), places, capacity, rounds_in(item), gear.kind is Kind.MEDICINE)


def _rank(item: Item) -> int:
    return list(Kind).index(gear_of(item.spec).kind)


def in_order(figure: HorrorFigure) -> list[Item]:
    return figure.items_among(pack.in_order(figure, _rank))


def load_of(body: Body) -> str:
    return f"{number_format(body.carried.normalize())} / {kilograms(body.carry_limit().total)}"


def _roll(body: Body, what: Rating) -> Roll:
    plain = body.stats[what] * 10 if isinstance(what, Stat) else body.level(what).total
    chance = held(chance_of(body, what)).total
    return Roll(what, chance, chance - plain, what in body.branches.values())


def _skill(figure: HorrorFigure, body: Body, skill: Skill) -> SkillRow:
    whole, rolls = _roll(body, skill), [_roll(body, branch) for branch in BRANCHES.get(skill, ())]
    split = any(roll.chance != whole.chance for roll in rolls)
    each, count = figure.settings.criticals_per_advance, figure.growth.criticals.get(skill, 0)
    tally = ("●" * min(count, each)).ljust(each, "○") if count else ""
    branches = BRANCHES.get(skill, ()) if body.specialises and body.skills[skill] > SPECIALISE_AT else ()
    undecided = bool(branches) and skill not in body.branches
    return SkillRow(skill, body.skills[skill], whole, rolls if split else [whole], tally, branches, undecided)


def _conditions(viewer: Viewer, conditions: list[Condition]) -> list[dict[str, Any]]:
    now = viewer.campaign.clock.seconds
    return [
        {"condition": c, "facts": describe(c.modifiers), "left": c.expires and c.expires - now}
        for c in conditions
    ]


def mind_context(viewer: Viewer, figure: HorrorFigure) -> dict[str, Any]:
    """For horror/scales.html. A player is given only the mind that they believe in."""
    seen, most = figure.mind.seen(by_gm=viewer.is_gm), figure.max_madness
    due = mind.next_firing(seen, viewer.settings)
    stages = [mind.stage_of(point, most) for point in range(most + 1)]
    return {
        "mind": seen,
        "mood": stress_in_words(seen.stress),
        "stress_cells": range(mind.TOP_STRESS + 1),
        "max_madness": most,
        "madness_cells": [(point, stages[point] > stages[point - 1]) for point in range(1, most + 1)],
        "stage": figure.stage(for_gm=viewer.is_gm),
        "timer": due
        and {"kind": mind.timer_at(seen.stress), "left": max(0, due - 1 - viewer.campaign.clock.seconds)},
        "advances": advances_of(figure),
        "shock": figure.sheet.shock,
    }


def sheet_context(viewer: Viewer, figure: HorrorFigure, page: str = pack.WHOLE) -> dict[str, Any]:
    body, shown = figure.body_for(gm=viewer.is_gm), pack.pack_of(figure, pack.in_order(figure, _rank), page)
    wounds, traumas = figure.conditions_of(WOUND), traumas_of(viewer, figure)
    secrets = figure.mind.is_concealed or any(trauma.secret for trauma in traumas)
    return {
        **mind_context(viewer, figure),
        "body": body,
        "pack": shown,
        "load": load_of(body),
        "armour": body.bonus(Bonus.ARMOUR),
        "groups": [
            (_roll(body, stat), body.stats[stat], [_skill(figure, body, skill) for skill in skills])
            for stat, skills in SKILLS_OF.items()
        ],
        "bleeding": figure.bleeding,
        "wounded": {wound.spec["location"]: "heavy" for wound in wounds},
        "effects": _conditions(viewer, wounds + figure.conditions_of(EFFECT)),
        "abilities": _conditions(viewer, figure.conditions_of(NATURE) + figure.conditions_of(ABILITY)),
        "symptoms": _conditions(viewer, figure.conditions_of(SYMPTOM)),
        "traumas": traumas,
        "believed": figure.mind.seen(by_gm=False) if viewer.is_gm and secrets else None,
        "believed_mood": stress_in_words(figure.mind.seen(by_gm=False).stress),
        "banked": figure.growth.banked,
        "inventory": [
            (place.label, rows)
            for place in Carrying
            if (rows := [item_row(figure, item) for item in shown.items if item.place == place])
        ],
        "outdated": updates_for(viewer, shown.items),
    }
