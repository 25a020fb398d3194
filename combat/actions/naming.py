"""Telling namesakes apart. Hidden NPCs take letters, so that the numbers which the players see have no gaps.

A tag that one character of a name has borne never goes to another: the first may be back by undo, by redo
or from the bin.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act
from campaigns.models.tracked import Recorder
from campaigns.selectors.names import changes_to
from campaigns.words import phrase
from characters.models import Character
from characters.models.character import LETTERS
from combat.models import Combatant
from combat.selectors import fighting


def is_letter(tag: str) -> bool:
    return tag[:1].isalpha()


def _series(*, letters: bool) -> Iterator[str]:
    for number in count():
        lap, place = divmod(number, len(LETTERS))
        yield LETTERS[place] + str(lap or "") if letters else str(number + 1)


def _borne(act: Act, name: str) -> list[tuple[str, str]]:
    """Every (character, tag) that the journal has seen under this name, undone entries included."""
    changes = changes_to(act.campaign.pk, Character._meta.label_lower).filter(after__name=name)
    return [(row["id"], row["tag"]) for row in changes.order_by("pk").values_list("after", flat=True) if row]


def give_tags(act: Act, batch: Sequence[Character]) -> None:
    """To namesakes that are all hidden or all in sight. The only one that the players have met needs none."""
    name, letters, own = batch[0].name, batch[0].hidden, {character.pk for character in batch}
    others = Character.objects.filter(campaign=act.campaign, name=name).exclude(pk__in=own)
    known = [(pk, tag) for pk, tag in _borne(act, name) if is_letter(tag) == letters]
    held = {tag or "1" for tag in others.values_list("tag", flat=True) if is_letter(tag) == letters}
    taken = held | {tag or "1" for pk, tag in known if pk not in own}
    earlier = {pk: tag for pk, tag in known if pk in own and (tag or "1") not in taken}
    alone = len(batch) == 1 and not (letters or taken)
    taken |= {tag or "1" for tag in earlier.values()}
    free = (tag for tag in _series(letters=letters) if tag not in taken)
    for character in batch:
        character.tag = earlier[character.pk] if character.pk in earlier else "" if alone else next(free)
        character.save()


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
        group.sort(key=lambda c: (c.hidden, c.is_npc, c.pk not in present, c.pk in stirred, c.pk))
        for character in group[1:]:
            give_tags(act, [character])
            told = character.witnesses if character.pk in present else GM
            act.say(phrase(_("To tell namesakes apart: %(who)s"), who=character), told)
