"""Telling namesakes apart. Unseen NPCs take letters, so that the numbers which the players see have no gaps.

A tag that one character of a name has borne never goes to another: the first may be back by undo, by redo
or from the bin.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import count

from campaigns.engine import Act
from campaigns.registry import Registry
from campaigns.selectors.names import changes_to
from characters.models import Character
from characters.models.character import LETTERS

NAMED_APART = Registry[Callable[[Character], bool]]()  # whether an NPC is somebody, not one of a kind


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


def give_tags(act: Act, batch: Sequence[Character], *, letters: bool) -> None:
    """To namesakes: `letters` for the unseen. The only one that the players have met needs none."""
    name, own = batch[0].name, {character.pk for character in batch}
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


def number_as_first(act: Act, character: Character) -> bool:
    """For one that was met alone, now that it has namesakes. Their numbers have left it the first."""
    is_taken = any(tag == "1" and pk != character.pk for pk, tag in _borne(act, character.name))
    if is_taken or character.in_party or any(is_somebody(character) for is_somebody in NAMED_APART):
        return False
    character.tag = "1"
    character.save()
    return True
