"""The parts of making an NPC from a bestiary row that every game shares."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act
from characters.actions.roster import new_character
from characters.models import Character, Condition
from characters.models.character import NATURE
from characters.portraits.faces import silhouette_of
from inventory.actions import put
from inventory.models import Carrying, Item
from inventory.models.catalogue import Spec, names_of
from inventory.selectors import rules_for

MOST_OF_ONE_ITEM = 1000


def new_npc(act: Act, creature: Spec, *, hidden: bool) -> Character:
    """With its names, its looks and its innate modifiers."""
    name, name_en = creature.get("name_ru", ""), creature.get("name_en", "")
    looks = {"picture": creature.get("picture", ""), "silhouette": silhouette_of(creature)}
    character = new_character(act, is_npc=True, hidden=hidden, name=name or name_en, name_en=name_en, **looks)
    if creature.get("modifiers"):
        spec = {**names_of(_("Innate")), "modifiers": creature["modifiers"]}
        Condition.objects.create(character=character, kind=NATURE, spec=spec)
    if creature.get("sees_unlit"):
        spec = {**names_of(_("Sees in the dark")), "sees_unlit": True}
        Condition.objects.create(character=character, kind=NATURE, spec=spec)
    return character


def natural_weapon(character: Character, creature: Spec, **figures: Any) -> None:
    own = {"name_ru": creature.get("attack_ru", ""), "name_en": creature.get("attack_en", "")}
    spec = {**(own if any(own.values()) else names_of(_("Attack"))), "natural": True, **figures}
    Item.objects.create(container=character.container, spec=spec, place=Carrying.WIELDED)


def give_gear(character: Character, creature: Spec) -> None:
    gear = creature.get("gear", {})
    for row in rules_for(character.campaign.system).catalogue.objects.filter(key__in=gear):
        if (quantity := min(gear[row.key], MOST_OF_ONE_ITEM)) > 0:
            put(character.container, row.spec(), quantity)
