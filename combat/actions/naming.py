"""Keeping the names of NPCs and combatants apart, whatever an action has done."""

from collections import defaultdict

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act
from campaigns.memory import rows_of
from campaigns.models.tracked import Recorder
from campaigns.words import phrase
from characters.actions.naming import give_tags, number_as_first
from characters.models import Character
from combat.models import Combatant
from combat.selectors import fighting
from scenes.sight.loading import stage_under


def _stirred(written: Recorder) -> set[str]:
    """The characters that have just appeared, changed their name or joined a fight."""
    found = set()
    for (model, pk), after in written.after.items():
        before = written.before[model, pk]
        if after and model == Combatant._meta.label_lower and not before:
            found.add(after["character_id"])
        elif after and model == Character._meta.label_lower:
            found |= {pk} if not before or before["name"] != after["name"] else set()
    return found


def _name(character: Character) -> str:
    return character.name


def keep_names_apart(act: Act, written: Recorder) -> None:
    """After any action. Of two NPCs or combatants with one name, the one that the players know keeps it."""
    if not (stirred := _stirred(written)):
        return
    present = set(fighting(act.viewer).values_list("pk", flat=True))
    characters, alike = rows_of(Character, campaign_id=act.campaign.pk), defaultdict(list)
    names = characters.for_each(_name)
    shared = {names[pk] for pk in stirred if pk in names}
    for character in characters.among(pk for pk, name in names.items() if name in shared):
        if character.is_npc or character.pk in present:
            alike[character.name, character.tag].append(character)
    for group in alike.values():
        if stirred.isdisjoint(character.pk for character in group):
            continue
        group.sort(
            key=lambda c: (not c.witnesses.has_players, c.is_npc, c.pk not in present, c.pk in stirred, c.pk)
        )
        for character in group[1:]:
            give_tags(act, [character], letters=not character.witnesses.has_players)
            told = character.witnesses if character.pk in present else GM
            act.say(phrase(_("To tell namesakes apart: %(who)s"), who=character), told)


def _newly_numbered(written: Recorder) -> list[str]:
    return [
        pk
        for (model, pk), after in written.after.items()
        if after and model == Character._meta.label_lower and after["tag"].isdigit()
        if after["tag"] != (written.before[model, pk] or {}).get("tag")
    ]


def _are_together(act: Act, one: Character, other: Character) -> bool:
    stage = stage_under(act.campaign.pk, one.pk)
    fighters = Combatant.objects.filter(character__in=(one, other), fight__ended=False)
    return bool(stage and other.pk in stage.pieces) or fighters.count() == 2


def number_those_met_alone(act: Act, written: Recorder) -> None:
    """After any action. "Wolf" becomes "Wolf 1" as "Wolf 2" joins it, unless that would betray the second."""
    if not (numbered := _newly_numbered(written)):
        return
    for newcomer in rows_of(Character, campaign_id=act.campaign.pk).among(numbered):
        for first in rows_of(Character, campaign_id=act.campaign.pk).where(name=newcomer.name, tag=""):
            seen_by = first.witnesses
            is_open = not first.hidden and seen_by & newcomer.witnesses == seen_by
            if is_open and _are_together(act, first, newcomer) and number_as_first(act, first):
                act.say(phrase(_("To tell namesakes apart: %(who)s"), who=first), seen_by, detail=True)
