"""The GM's awards, taking a new level, and skills that come to light in play."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.words import listed, phrase, signed
from characters.zone.actions import perks, tally
from characters.zone.actions.access import zone_to_change
from characters.zone.actions.xp import award
from characters.zone.figure import ZoneFigure
from characters.zone.growth import band_of, points_to_spend
from characters.zone.models import Counted, ZonePerk
from characters.zone.sheet_fields import BILLION
from rules.zone import growth
from rules.zone.creation import starting_skill
from rules.zone.deeds import DEED_XP, Deed
from rules.zone.levels import level_for_xp
from rules.zone.terms import Skill


def change_reputation(act: Act, figure: ZoneFigure, change: int) -> None:
    if not change:
        return
    before = figure.sheet.reputation
    now = figure.sheet.reputation = max(-BILLION, min(before + change, BILLION))
    figure.sheet.save()
    text = phrase(
        _("%(who)s: reputation %(change)s, now %(now)s"),
        who=figure,
        change=signed(now - before),
        now=listed([part for part in (signed(now), band_of(now)) if part], " · "),
    )
    act.say(text, figure.character.insiders, tone="good" if change > 0 else "bad")


@action("zone.award", gm_only=True)
def award_deed(
    act: Act, *, character_ids: list[str], xp: int = 0, reputation: int = 0, deed: str = "", note: str = ""
) -> None:
    """Each of them gets the whole amount."""
    if not xp and not reputation:
        raise Refusal(_("Give some experience, or change the reputation."), "xp")
    reasons = [reason for reason in (deed and Deed(deed), note) if reason]
    act.say(phrase(_("Award: %(what)s"), what=listed(reasons, ". ")) if reasons else _("The GM's award"))
    if deed and xp:
        least, most = DEED_XP[Deed(deed)]
        if not least <= xp <= most:
            act.object(phrase(_("Table 4 suggests from %(low)s to %(high)s XP."), low=least, high=most))
    for character_id in character_ids:
        figure = zone_to_change(act, character_id)
        award(act, figure, xp)
        change_reputation(act, figure, reputation)
        tally.count(act, figure, Counted.QUESTS, int(deed == Deed.QUEST))


def _train(act: Act, figure: ZoneFigure, points: dict[str, int]) -> None:
    sheet, spent, budget = figure.sheet, sum(points.values()), points_to_spend(figure)
    for name, added in points.items():
        skill, room = Skill(name), growth.room_in(name, sheet.skills, sheet.focus)
        if name not in sheet.skills:
            raise Refusal(phrase(_("%(what)s: this skill is not yet known."), what=skill), name)
        too_many = phrase(_("%(what)s: at most +%(most)s at this level."), what=skill, most=room)
        if added < 0 or sheet.skills[name] + added > growth.TOP_SKILL:
            raise Refusal(too_many, name)
        if added > room:
            act.object(too_many, name)
    left_room = sum(growth.room_in(name, sheet.skills, sheet.focus) for name in sheet.skills)
    if spent > budget or spent < min(budget, left_room):
        act.object(phrase(_("Skill points: %(spent)s spent, of %(budget)s."), spent=spent, budget=budget))
    for skill in (skill for skill in Skill if skill in points):
        old = sheet.skills[skill]
        sheet.skills[skill.value] = new = old + points[skill]
        text = phrase("%(what)s %(old)s → %(new)s", what=skill, old=old, new=new)
        act.say(text, figure.character.keepers)


@action("zone.level_up")
def level_up(act: Act, *, character_id: str, level: int, points: dict[str, int], perk: str = "") -> None:
    """Take one level. Naming it keeps a form that was left open from spending the next one."""
    figure = zone_to_change(act, character_id)
    sheet = figure.sheet
    if not figure.level_ups_owed or level != sheet.level_taken + 1:
        raise Refusal(_("This level is already taken, or not yet reached."))
    told = phrase(_("%(who)s takes level %(level)s"), who=figure, level=level)
    act.say(told, figure.character.witnesses, tone="good")
    _train(act, figure, {name: added for name, added in points.items() if added})
    sheet.level_taken = level
    sheet.save()
    if perk:
        chosen = perks.new_gift(act, figure, ZonePerk.kind, perk, "perk")
        if isinstance(chosen, ZonePerk) and chosen.granted_only:
            act.object(_("Only a quest or a book gives this perk."), "perk")
        standing = growth.standing_of(sheet.stats, sheet.skills, level, sheet.reputation)
        perks.check_requirements(act, chosen, standing, "perk")
        perks.grant_perk(act, figure, chosen)


@action("zone.waive_levels", gm_only=True)
def waive_levels(act: Act, *, character_id: str) -> None:
    """For a sheet copied from paper, whose skills and perks already hold its levels."""
    figure = zone_to_change(act, character_id)
    if not figure.level_ups_owed:
        raise Refusal(_("This level is already taken, or not yet reached."))
    figure.sheet.level_taken = level = level_for_xp(figure.sheet.xp)
    figure.sheet.save()
    told = phrase(_("%(who)s: levels up to %(level)s count as taken"), who=figure, level=level)
    act.say(told, figure.character.keepers)


@action("zone.mark_skills", gm_only=True)
def mark_skills(act: Act, *, character_id: str, unknown: list[str]) -> None:
    """A skill keeps its value while it is unknown. One that never had any starts from the stats."""
    figure = zone_to_change(act, character_id)
    sheet = figure.sheet
    changed = [skill for skill in Skill if (skill in unknown) == (skill in sheet.skills)]
    if not changed or not sheet.skills | sheet.unknown_skills:
        raise Refusal(_("Nothing has changed."), "unknown")
    for skill in changed:
        if skill in unknown:
            sheet.unknown_skills[skill.value] = sheet.skills.pop(skill)
            text = phrase(_("%(who)s: “%(what)s” is not yet known"), who=figure, what=skill)
        else:
            fresh = starting_skill(skill, sheet.stats, sheet.focus).total
            value = sheet.skills[skill.value] = sheet.unknown_skills.pop(skill, fresh)
            told = _("%(who)s: “%(what)s” turns out to be %(value)s")
            text = phrase(told, who=figure, what=skill, value=value)
        act.say(text, figure.character.keepers)
    sheet.save()
