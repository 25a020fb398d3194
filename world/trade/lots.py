"""Things as they are traded: those that cannot be told apart make one lot."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Refusal
from campaigns.memory import Rows, once_a_spec
from campaigns.words import Text, counted, listed, phrase
from characters.pack import Still, name_folding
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


def _key_if_traded(item: Item) -> str:
    return "" if item.natural else key_of(item)


def _grouped(keyed: Iterable[tuple[str, Item]], most: int | None = None) -> dict[str, Lot]:
    lots: dict[str, Lot] = {}
    for key, item in keyed:
        if key in lots:
            lots[key].items.append(item)
        elif key and len(lots) != most:
            lots[key] = Lot(key, [item])
    return lots


def lots_of(items: Iterable[Item]) -> dict[str, Lot]:
    by_name = sorted(items, key=lambda item: (fold(str(item)), item.pk))
    return _grouped((_key_if_traded(item), item) for item in by_name)


def first_lots(items: Rows[Item], most: int | None) -> list[tuple[Lot, Still]]:
    """The first of `lots_of`, to be read only, each with the `Still` of its `item`."""
    stills, keys = items.for_each(Still), items.for_each(_key_if_traded)
    names = items.for_each(name_folding())
    lots = _grouped(((keys[pk], stills[pk].item) for pk in sorted(names, key=names.__getitem__)), most)
    return [(lot, stills[lot.item.pk]) for lot in lots.values()]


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
