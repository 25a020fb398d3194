"""Starting kits: a sensible set from the creation shop, as good as the buyer can afford."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Refusal
from campaigns.words import Text, counted, listed
from inventory.models.catalogue import Spec, name_of

Packs = list[Spec]  # one pack of each


@dataclass(frozen=True)
class Kit:
    """Its `needs` go from the most pressing. Each lists the ways to meet it, from the humblest, with `|`
    between them. A way is catalogue keys, one for each pack; an empty first way makes the need a luxury."""

    key: str
    name: Text
    needs: Sequence[str]


@dataclass(frozen=True)
class Offer:
    key: str
    name: Text
    packs: Packs
    price: int

    @property
    def contents(self) -> Text:
        specs = {spec["key"]: spec for spec in self.packs}
        counts = Counter(spec["key"] for spec in self.packs)
        return listed([counted(name_of(specs[k]), n * specs[k].get("pack", 1)) for k, n in counts.items()])


def _ways(need: str, stock: Mapping[str, Spec]) -> list[Packs]:
    """Those that the shop can supply whole, so that no gun comes without its rounds."""
    ways = (way.split() for way in need.split("|"))
    return [[stock[key] for key in way] for way in ways if all(key in stock for key in way)]


def _packed(kit: Kit, stock: Mapping[str, Spec], allowed: Callable[[Packs], bool]) -> Packs:
    """Every need is met humbly first. Then each in turn gets one step better, while that is allowed."""
    chosen: list[Packs] = [[] for _need in kit.needs]
    for step in zip_longest(*(_ways(need, stock) for need in kit.needs)):
        for position, way in enumerate(step):
            trial = [*chosen[:position], way, *chosen[position + 1 :]]
            if way and allowed([spec for packs in trial for spec in packs]):
                chosen = trial
    return [spec for packs in chosen for spec in packs]


def offers(
    kits: Iterable[Kit],
    stock: Iterable[Spec],
    price: Callable[[Spec], int],
    budget: int,
    bearable: Callable[[Packs], bool],
) -> list[Offer]:
    by_key = {spec["key"]: spec for spec in stock}
    packed = (
        (kit, _packed(kit, by_key, lambda packs: sum(map(price, packs)) <= budget and bearable(packs)))
        for kit in kits
    )
    return [Offer(kit.key, kit.name, packs, sum(map(price, packs))) for kit, packs in packed if packs]


def chosen(kits: Iterable[Kit], on_offer: Iterable[Offer], key: str) -> Offer:
    for offer in on_offer:
        if offer.key == key:
            return offer
    if any(kit.key == key for kit in kits):
        raise Refusal(_("There is not enough left for any of this kit."))
    raise Http404
