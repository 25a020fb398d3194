"""What the sheet and the level-up screen show of a character's growth."""

from collections import defaultdict
from functools import cache
from typing import Any

from django.db.models import Q, Sum
from django.utils.translation import gettext_lazy as _

from campaigns.database.sql import Blank, Statement
from campaigns.viewer import Viewer
from campaigns.words import Text, counted, listed, word
from characters.zone.figure import ZoneFigure
from characters.zone.models import Counted, ZonePerk, ZoneReputation, ZoneTally
from characters.zone.models.tables import Gift, requirement_choices
from inventory.models import Item
from inventory.models.catalogue import name_of
from inventory.selectors import to_choose_from
from inventory.zone.modifiers import describe
from rules.zone import growth, levels
from rules.zone.gear import CreatureKind
from rules.zone.terms import Skill, Stat, target

_TALLIED = ("what", "kind", "name_ru", "name_en")
_SKILLS = {target(skill): skill for skill in Skill}


def own_standing(figure: ZoneFigure) -> dict[str, int]:
    sheet = figure.sheet
    return growth.standing_of(sheet.stats, sheet.skills, levels.level_for_xp(sheet.xp), sheet.reputation)


def in_words(need: growth.Requirement) -> Text:
    label = dict(requirement_choices())[need.key]
    return listed([label, "≤" if need.is_ceiling else "≥", str(need.bound).replace("-", "−")], " ")


def unmet(gift: Gift, standing: dict[str, int]) -> list[Text]:
    return [in_words(need) for need in gift.requirements if not need.met_by(standing)]


def has(figure: ZoneFigure, gift: Gift) -> bool:
    return any(c.kind == gift.kind and c.spec.get("key") == gift.key for c in figure.conditions)


def points_to_spend(figure: ZoneFigure) -> int:
    """From the character's own Intellect, so that a pill taken before the level-up buys nothing."""
    return levels.skill_points_per_level(figure.sheet.stats[Stat.INTELLECT])


def band_of(reputation: int) -> ZoneReputation | None:
    """The lowest band also holds whatever is below it."""
    bands = list(ZoneReputation.objects.order_by("-lowest", "pk"))
    return next((band for band in bands if band.lowest <= reputation), bands[-1] if bands else None)


def _is_book(item: Item) -> bool:
    return bool(item.spec.get("reading_xp")) and not item.unidentified


def unread_books(figure: ZoneFigure) -> list[Item]:
    return _unread(figure, _tallies(figure))


def _unread(figure: ZoneFigure, tallies: list[dict[str, Any]]) -> list[Item]:
    books = figure.items_where(_is_book)
    read = {(row["name_ru"], row["name_en"]) for row in tallies if row["what"] == Counted.BOOKS}
    return [book for book in books if (book.name.ru, book.name.en) not in read]


def _frags(kills: list[dict[str, Any]]) -> list[tuple[Text, int]]:
    """A line for each kind of victim: "Humans (Bandit × 2, Marksman)"."""
    by_kind = defaultdict(list)
    for row in kills:
        by_kind[row["kind"]].append(row)
    lines: list[tuple[Text, int]] = []
    for kind, rows in by_kind.items():
        names = listed([counted(name_of(row), row["sum"]) for row in rows])
        label = f"{word(CreatureKind(kind))} ({names})" if kind else _("Someone unseen")
        lines.append((label, sum(row["sum"] for row in rows)))
    return lines


@cache
def _sums() -> Statement:
    tallies = ZoneTally.objects.filter(character=Blank("character")).values_list(*_TALLIED)
    return Statement(tallies.annotate(sum=Sum("amount")).order_by("-sum", "name_ru"))


def _tallies(figure: ZoneFigure) -> list[dict[str, Any]]:
    return [dict(zip((*_TALLIED, "sum"), row, strict=True)) for row in _sums()(character=figure.pk)]


def growth_context(figure: ZoneFigure) -> dict[str, Any]:
    rows = _tallies(figure)
    totals = {what: sum(row["sum"] for row in rows if row["what"] == what) for what in Counted}
    return {
        "level_ups_owed": figure.level_ups_owed,
        "unread_books": _unread(figure, rows),
        "tallies": [(what.label, amount) for what, amount in totals.items() if amount],
        "frags": _frags([row for row in rows if row["what"] == Counted.KILLS]),
    }


def _perk_row(figure: ZoneFigure, perk: ZonePerk, standing: dict[str, int]) -> dict[str, Any]:
    sheet, needs = figure.sheet, []
    for need in perk.requirements:
        skill, met = _SKILLS.get(need.key), need.met_by(standing)
        short = need.bound - standing.get(need.key, 0)
        room = min(growth.room_in(skill, sheet.skills, sheet.focus), points_to_spend(figure)) if skill else 0
        within_reach = not met and not need.is_ceiling and short <= room
        needs.append({"text": in_words(need), "met": met, "skill": within_reach and skill, "short": short})
    return {
        "perk": perk,
        "facts": describe(perk.modifiers),
        "needs": needs,
        "open": not perk.granted_only and all(need["met"] or need["skill"] for need in needs),
    }


def level_up_context(viewer: Viewer, figure: ZoneFigure) -> dict[str, Any]:
    """Players are not shown the perks that only quests and books give."""
    level = figure.sheet.level_taken + 1
    standing = own_standing(figure) | {growth.LEVEL: level}
    offered = to_choose_from(viewer, ZonePerk).filter(Q() if viewer.is_gm else Q(granted_only=False))
    rows = [_perk_row(figure, perk, standing) for perk in offered if not has(figure, perk)]
    return {
        "character": figure.character,
        "level": level,
        "later": figure.level_ups_owed - 1,
        "budget": points_to_spend(figure),
        "intellect": figure.sheet.stats[Stat.INTELLECT],
        "open_perks": [row for row in rows if row["open"]],
        "locked_perks": [row for row in rows if not row["open"]],
    }
