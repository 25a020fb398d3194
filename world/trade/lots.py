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


def lots_of(items: Iterable[Item]) -> dict[str, Lot]:
    lots: dict[str, Lot] = {}
    for item in sorted(items, key=lambda item: (fold(str(item)), item.pk)):
        if not item.natural:
            key = key_of(item)
            lots.setdefault(key, Lot(key, [])).items.append(item)
    return lots


def first_lots(items: Rows[Item], most: int | None) -> list[tuple[Lot, Still]]:
    """The first of `lots_of`, to be read only, each with the `Still` of its `item`."""
    stills, keys, names = (
        items.for_each(Still),
        items.for_each(_key_if_traded),
        items.for_each(name_folding()),
    )
    lots: dict[str, tuple[Lot, Still]] = {}
    for pk in sorted(names, key=names.__getitem__):
        if (key := keys[pk]) in lots:
            lots[key][0].items.append(stills[pk].item)
        elif key and len(lots) != most:
            lots[key] = Lot(key, [stills[pk].item]), stills[pk]
    return list(lots.values())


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
