"""The parts of a bestiary row that every game reads off a character in the same way."""

from collections import Counter
from collections.abc import Iterable

from characters.figure import Figure
from characters.models.character import EFFECT
from characters.portraits.faces import portrait_of
from inventory.models.catalogue import Spec

_PASSING = (EFFECT, "wound")  # kinds of condition


def usual(levels: Iterable[int]) -> int:
    return Counter(levels).most_common(1)[0][0]


def natural_weapon_of(figure: Figure) -> Spec:
    return next((item.spec for item in figure.items if item.natural), {})


def likeness(figure: Figure, loaded: Iterable[tuple[str, int]]) -> Spec:
    """Its names, nature and gear, but not its hurts. `loaded` are the rounds in its guns, by key."""
    character, weapon = figure.character, natural_weapon_of(figure)
    lasting = [condition for condition in figure.conditions if condition.kind not in _PASSING]
    modifiers, gear = Counter[str](), Counter[str]()
    for condition in lasting:
        modifiers.update(condition.modifiers)
    for key, count in (*((item.key, item.quantity) for item in figure.items if not item.natural), *loaded):
        gear[key] += count
    return {
        "name_ru": character.name,
        "name_en": character.name_en,
        "picture": portrait_of(character),
        "modifiers": dict(modifiers),
        "sees_unlit": any(condition.spec.get("sees_unlit") for condition in lasting),
        "attack_ru": weapon.get("name_ru", ""),
        "attack_en": weapon.get("name_en", ""),
        "gear": dict(+gear),
    }
