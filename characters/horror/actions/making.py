"""Characters that skip guided creation: the GM's entries, and foes."""

from typing import Any

from campaigns.engine import Act, action
from characters.actions.making import give_gear, natural_weapon, new_npc
from characters.actions.roster import announce, entered
from characters.horror.actions.gear import kit_out
from characters.horror.actions.vitals import restore_fully
from characters.horror.figure import HorrorFigure
from characters.horror.models import (
    HorrorGrowth,
    HorrorMind,
    HorrorPosture,
    HorrorSheet,
    HorrorVitals,
    ParryOrder,
)
from characters.models import Character
from inventory.models.catalogue import Spec
from rules.horror import creation
from rules.horror.gear import Kind, natural_branch
from rules.horror.terms import Skill, Stat


def new_figure(act: Act, character: Character, **sheet: Any) -> HorrorFigure:
    blank = {"stats": {stat.value: 5 for stat in Stat}, "skills": creation.starting_skills(act.settings)}
    HorrorSheet.objects.create(character=character, **blank | sheet)
    HorrorPosture.objects.create(
        character=character, parry=ParryOrder.ALWAYS if character.is_npc else ParryOrder.ASK
    )
    for model in (HorrorVitals, HorrorMind, HorrorGrowth):
        model(character=character).save()
    [figure] = HorrorFigure.load(Character.objects.filter(pk=character.pk), act.settings)
    restore_fully(figure)
    return figure


@action("horror.enter", gm_only=True)
def enter(
    act: Act,
    *,
    name: str,
    owner_id: int | None,
    stats: dict[str, int],
    skills: dict[str, int],
    branches: dict[str, str],
    cash: int = 0,
    npc: bool = False,
) -> str:
    """An existing character, with no rolls and no budget. Skills left out have their starting level."""
    character = entered(act, name, owner_id, npc=npc)
    skills = creation.starting_skills(act.settings) | skills
    new_figure(act, character, stats=stats, skills=skills, branches=branches, cash=cash)
    announce(act, character)
    return character.pk


def spawn(act: Act, foe: Spec, *, hidden: bool) -> HorrorFigure:
    """An NPC from the spec of a row of foes, armed and ready."""
    character = new_npc(act, foe, hidden=hidden)
    if foe.get("attack_damage"):
        reach = foe.get("attack_range", 0)
        natural_weapon(
            character,
            foe,
            kind=Kind.WEAPON.value,
            damage=foe["attack_damage"],
            sharp=foe.get("attack_sharp", False),
            range=reach,
            branch=natural_branch(ranged=bool(reach)).value,
        )
    give_gear(character, foe)
    levels = {skill.value: foe.get("skills", {}).get(skill, foe.get("skill_level", 0)) for skill in Skill}
    figure = new_figure(
        act,
        character,
        stats={stat.value: foe.get(stat, 5) for stat in Stat},
        skills={skill: min(max(level, 0), creation.TOP_SKILL) for skill, level in levels.items()},
        is_foe=True,
        base_health=foe.get("health"),
        shock=foe.get("shock", 0),
    )
    kit_out(figure, armed=True)
    return figure
