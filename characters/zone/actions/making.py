"""Characters that skip guided creation: the GM's entries, and NPCs."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, action
from campaigns.words import in_every_language, phrase
from characters.actions.roster import new_character, playing_member
from characters.models import Character, Condition
from characters.zone.actions.gear import kit_out
from characters.zone.figure import ZoneFigure
from characters.zone.models import ZoneSheet, ZoneVitals
from characters.zone.sheet_fields import FIELDS
from inventory.actions import put
from inventory.models import Item, Place
from inventory.models.catalogue import Spec
from inventory.zone.models import ZoneItem
from rules.zone import creation
from rules.zone.gear import CreatureKind, Kind
from rules.zone.levels import level_for_xp, xp_for_level
from rules.zone.terms import Skill, Stat

NATURE = "nature"
MOST_OF_ONE_ITEM = 1000


def new_figure(act: Act, character: Character, **sheet: Any) -> ZoneFigure:
    ZoneSheet.objects.create(character=character, level_taken=level_for_xp(sheet.get("xp", 0)), **sheet)
    ZoneVitals.objects.create(character=character)
    [figure] = ZoneFigure.load(Character.objects.filter(pk=character.pk), act.settings)
    return figure


def suggest_build(figure: ZoneFigure) -> None:
    strength = figure.sheet.stats[Stat.STRENGTH]
    FIELDS["height"].write(figure, creation.suggested_height(strength))
    FIELDS["weight"].write(figure, creation.suggested_weight(strength))


@action("zone.enter", gm_only=True)
def enter(
    act: Act,
    *,
    name: str,
    owner_id: int | None,
    stats: dict[str, int],
    focus: list[str],
    xp: int = 0,
    cash: int = 0,
) -> str:
    """An existing character, with no rolls and no budget. The rest is filled in on its sheet."""
    character = new_character(act, name=name, owner=playing_member(act, owner_id))
    skills = creation.starting_skills(stats, focus)
    figure = new_figure(act, character, stats=stats, skills=skills, focus=focus, xp=xp, cash=cash)
    suggest_build(figure)
    figure.restore_fully()
    act.say(phrase(_("%(who)s joins the party"), who=figure), tone="good")
    return character.pk


def _names(text: object) -> Spec:
    return {f"name_{code}": name for code, name in in_every_language(text).items()}


def _natural_weapon(creature: Spec) -> Spec:
    own = {"name_ru": creature.get("attack_ru", ""), "name_en": creature.get("attack_en", "")}
    return {
        **(own if any(own.values()) else _names(_("Attack"))),
        "kind": Kind.WEAPON.value,
        "natural": True,
        "damage": creature["attack_damage"],
        "skill": (Skill.LIGHT_WEAPONS if creature.get("attack_ranged") else Skill.BLADES).value,
    }


def spawn(act: Act, creature: Spec, *, hidden: bool) -> ZoneFigure:
    """An NPC from the spec of a bestiary row, armed and ready."""
    name, name_en = creature.get("name_ru", ""), creature.get("name_en", "")
    character = new_character(act, is_npc=True, hidden=hidden, name=name or name_en, name_en=name_en)
    figure = new_figure(
        act,
        character,
        stats={stat.value: creature.get(stat, 5) for stat in Stat},
        skills={skill.value: creature.get("skill_level", 25) for skill in Skill},
        kind=creature.get("kind", CreatureKind.HUMAN.value),
        base_health=creature["health"],
        xp=xp_for_level(creature.get("threat", 1)),
        xp_reward=creature.get("xp", 0),
    )
    if creature.get("modifiers"):
        spec = {**_names(_("Innate")), "modifiers": creature["modifiers"]}
        Condition.objects.create(character=character, kind=NATURE, spec=spec)
    if creature.get("attack_damage"):
        Item.objects.create(
            container=character.container, spec=_natural_weapon(creature), place=Place.WIELDED
        )
    for row in ZoneItem.objects.filter(key__in=creature.get("gear", {})):
        if (quantity := min(creature["gear"][row.key], MOST_OF_ONE_ITEM)) > 0:
            put(character.container, row.spec(), quantity)
    kit_out(figure)
    figure.restore_fully()
    return figure
