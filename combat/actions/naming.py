"""Keeping the names of NPCs and combatants apart, whatever an action has done."""

from collections import defaultdict

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act
from campaigns.models.tracked import Recorder
from campaigns.words import phrase
from characters.actions.naming import give_tags
from characters.models import Character
from combat.models import Combatant
from combat.selectors import fighting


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


def keep_names_apart(act: Act, written: Recorder) -> None:
    """After any action. Of two NPCs or combatants with one name, the one that the players know keeps it."""
    if not (stirred := _stirred(written)):
        return
    present = set(fighting(act.viewer).values_list("pk", flat=True))
    characters = Character.objects.filter(campaign=act.campaign).filter(Q(is_npc=True) | Q(pk__in=present))
    alike = defaultdict(list)
    for character in characters.filter(name__in=characters.filter(pk__in=stirred).values("name")):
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
