"""Characters that skip guided creation: the GM's entries, and NPCs."""

from typing import Any

from campaigns.engine import Act, action
from characters.actions.making import give_gear, natural_weapon, new_npc
from characters.actions.roster import announce, entered
from characters.models import Character
from characters.zone.actions.gear import kit_out
from characters.zone.actions.vitals import restore_fully
from characters.zone.figure import ZoneFigure
from characters.zone.models import ZoneSheet, ZoneVitals
from characters.zone.sheet_fields import FIELDS
from inventory.models.catalogue import Spec
from rules.zone import creation
from rules.zone.gear import CreatureKind, Feature, Kind, natural_skill
from rules.zone.levels import level_for_xp, xp_for_level
from rules.zone.terms import Skill, Stat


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
    npc: bool = False,
) -> str:
    """An existing character, with no rolls and no budget. The rest is filled in on its sheet."""
    character = entered(act, name, owner_id, npc=npc)
    skills = creation.starting_skills(stats, focus)
    figure = new_figure(act, character, stats=stats, skills=skills, focus=focus, xp=xp, cash=cash)
    suggest_build(figure)
    restore_fully(figure)
    announce(act, character)
    return character.pk


def _natural_attack(creature: Spec) -> Spec:
    """A weapon's figures. An attack with no damage of its own leaves no wound."""
    columns = ("damage", "mental", "radiation", "effects", "range", "against")
    figures = {name: value for name in columns if (value := creature.get(f"attack_{name}"))}
    if figures.keys() <= {"range", "against"}:
        return {}
    skill = natural_skill(ranged=bool(creature.get("attack_ranged")))
    features = {} if "damage" in figures else {"features": [Feature.NON_LETHAL.value]}
    return {**figures, **features, "skill": skill.value}


def spawn(act: Act, creature: Spec, *, hidden: bool) -> ZoneFigure:
    """An NPC from the spec of a bestiary row, armed and ready."""
    character = new_npc(act, creature, hidden=hidden)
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
    if attack := _natural_attack(creature):
        natural_weapon(character, creature, kind=Kind.WEAPON.value, **attack)
    give_gear(character, creature)
    kit_out(figure)
    restore_fully(figure)
    return figure
