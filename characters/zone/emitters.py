"""What the things in a pack emit and absorb, in points a period."""

from collections.abc import Iterable

from inventory.models import Item
from rules.explain import Explained, Part


def emission_of(item: Item) -> int | None:
    """Of one piece. None until an unknown emission has been rolled."""
    if "emission" in item.state:
        return item.state["emission"]
    return item.spec.get("emission") or (None if item.spec.get("emission_unknown") else 0)


def absorbed_by(items: Iterable[Item]) -> int:
    return sum(item.spec.get("absorbs", 0) * item.quantity for item in items)


def net_emission(items: Iterable[Item]) -> Explained:
    """For the GM's eyes: it tells what unidentified things do."""
    return Explained().plus(
        *(Part(item.name, (emission_of(item) or 0) * item.quantity - absorbed_by([item])) for item in items)
    )
