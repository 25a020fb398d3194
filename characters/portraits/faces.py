"""The portrait that a character wears."""

from collections.abc import Callable, Mapping

from campaigns.registry import Registry
from characters.models import Character
from inventory.models.catalogue import Spec

# For a campaign's id, the portraits of the story's people by character's id. Every card asks, so remember it.
PORTRAITS = Registry[Callable[[int], Mapping[str, str]]](lambda campaign_id: {})
_BY_KIND = {"human": "person", "animal": "beast", "mutant": "monster"}


def portrait_of(character: Character) -> str:
    return PORTRAITS.last(character.campaign_id).get(character.pk) or character.picture


def silhouette_of(creature: Spec) -> str:
    """A row of the bestiary that names no kind is judged by the fright that it gives, and by its wits."""
    kind: str = creature.get("kind", "")
    if kind:
        return _BY_KIND.get(kind, kind)
    if creature.get("shock", 0) > 1:
        return "monster"
    return "beast" if creature.get("intellect", 5) <= 1 else "person"
