"""Things as they are traded: those that cannot be told apart make one lot."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Refusal
from campaigns.memory import once_a_spec
from campaigns.words import Text, counted, listed, phrase
from characters.figure import Figure
from characters.pack import folded_names
from inventory.models import Item
from inventory.models.catalogue import Spec
from rules.text import fold


@dataclass(frozen=True)
class Lot:
    key: str
    items: list[Item]

    @property
    def item(self) -> Item:
        return self.items[0]

    @property
    def quantity(self) -> int:
        return sum(item.quantity for item in self.items)


Picked = list[tuple[Lot, int]]


@once_a_spec()
def _as_text(spec: Spec) -> str:
    return json.dumps(spec, sort_keys=True)


def key_of(item: Item) -> str:
    """It changes with the thing's state. Grouping the unidentified would tell which of them are alike."""
    if item.unidentified:
        return item.pk
    # Open deals store these keys, so this text must stay as it is.
    content = f'[{_as_text(item.spec)}, {json.dumps(item.state, sort_keys=True)}, "{item.place}"]'
    return hashlib.sha256(content.encode()).hexdigest()[:16]


def lots_of(items: Iterable[Item]) -> dict[str, Lot]:
    lots: dict[str, Lot] = {}
    for item in sorted(items, key=lambda item: (fold(str(item)), item.pk)):
        if not item.natural:
            key = key_of(item)
            lots.setdefault(key, Lot(key, [])).items.append(item)
    return lots


def first_of(figure: Figure, most: int) -> list[Item]:
    """The items that make up its first lots."""
    names, keys = folded_names(figure), figure.of_each_item(_key_if_traded)
    ordered = dict.fromkeys(filter(None, (keys[pk] for pk in sorted(names, key=names.__getitem__))))
    wanted = set(islice(ordered, most))
    return figure.items_among(pk for pk, key in keys.items() if key in wanted)


def _key_if_traded(item: Item) -> str:
    return "" if item.natural else key_of(item)


def pick(holder: object, items: Iterable[Item], wanted: Mapping[str, int]) -> Picked:
    lots, picked = lots_of(items), []
    for key, count in wanted.items():
        if key not in lots:
            text = _("%(who)s no longer has one of the chosen things, or it has changed. Look again.")
            raise Refusal(phrase(text, who=holder))
        if not 0 < count <= lots[key].quantity:
            text = _("%(what)s: only %(count)s left.")
            raise Refusal(phrase(text, what=lots[key].item.name, count=lots[key].quantity))
        picked.append((lots[key], count))
    return sorted(picked, key=lambda pair: (fold(pair[0].item.name.ru), pair[0].key))


def in_words(picked: Picked, *sums: Text) -> Text:
    return listed([*(counted(lot.item.name, count) for lot, count in picked), *sums] or ["—"])
