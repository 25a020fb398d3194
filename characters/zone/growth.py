"""What the sheet and the level-up screen show of a character's growth."""

from typing import Any

from django.db.models import Sum
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.words import Text, in_language, listed
from characters.zone.figure import ZoneFigure
from characters.zone.models import Counted, ZonePerk, ZoneReputation
from characters.zone.models.tables import Gift, requirement_choices
from inventory.models import Item
from inventory.zone.modifiers import describe
from rules.zone import growth, levels
from rules.zone.terms import Skill, Stat, target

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


def unread_books(figure: ZoneFigure) -> list[Item]:
    books = {item.name: item for item in figure.items if item.spec.get("reading_xp")}
    if not books:
        return []
    read = set(figure.character.zone_tallies.filter(what=Counted.BOOKS).values_list("name_ru", "name_en"))
    return [item for name, item in books.items() if (name.ru, name.en) not in read]


def growth_context(figure: ZoneFigure) -> dict[str, Any]:
    sums = figure.character.zone_tallies.values_list("what", "name_ru", "name_en").annotate(sum=Sum("amount"))
    totals, frags = dict.fromkeys(Counted, 0), []
    for what, name_ru, name_en, amount in sums.order_by("-sum", "name_ru"):
        totals[Counted(what)] += amount
        if what == Counted.KILLS:
            frags.append((in_language(name_ru, name_en) or _("Someone unseen"), amount))
    return {
        "level_ups_owed": figure.level_ups_owed,
        "reputation_band": band_of(figure.sheet.reputation),
        "unread_books": unread_books(figure),
        "tallies": [(what.label, amount) for what, amount in totals.items() if amount],
        "frags": frags,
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
    offered = ZonePerk.objects.all() if viewer.is_gm else ZonePerk.objects.filter(granted_only=False)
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
