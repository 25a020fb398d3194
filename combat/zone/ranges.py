"""What a scene settles about an attack: range, light and cover, and whom a blast catches."""

from collections.abc import Mapping
from typing import Any

from characters.zone.figure import ZoneFigure
from combat.targets import ARMS_LENGTH, measure
from combat.zone.arms import Weapon, plan
from rules.grid import Cell, distance
from rules.zone.attacks import Attack, Circumstance, Mode
from scenes.sight.view import View


def reach_of(mode: Mode) -> int:
    """A shot past its range is only harder, so it has no limit."""
    return ARMS_LENGTH if mode.is_melee else 0


def measured_plan(
    view: View | None, attacker: ZoneFigure, weapon: Weapon, target_id: str, options: Mapping[str, Any]
) -> Attack:
    """The scene adds to the circumstances that were ticked."""
    attack, shot = plan(attacker, weapon, options), measure(view, attacker.pk, target_id, options)
    found = {
        Circumstance.FAR: 0 < attack.weapon.range < (shot.cells or 0),
        Circumstance.DARK: shot.poor_light,
        Circumstance.COVER: shot.cover,
        Circumstance.TORCH_LIT: bool(view)
        and any(each.lit and each.item.pk == weapon.key for each in attacker.lights),
    }
    circumstances = attack.circumstances | {circumstance for circumstance, so in found.items() if so}
    return plan(attacker, weapon, {**options, "circumstances": circumstances})


def plan_at(view: View, attacker: ZoneFigure, weapon: Weapon, cell: Cell) -> Attack:
    """At a cell: as at whoever is seen there, or else by its distance alone."""
    for piece in view.pieces.values():
        if piece.cell == cell:
            return measured_plan(view, attacker, weapon, piece.id, {})
    far = 0 < weapon.gear.range < distance(view.pieces[attacker.pk].cell, cell)
    return plan(attacker, weapon, {"circumstances": [Circumstance.FAR] * far})


def in_the_blast(view: View, attack: Attack, target_id: str) -> list[str]:
    """The others that it catches, nearest first."""
    if not attack.is_blast or target_id not in view.pieces:
        return []
    caught = view.caught(view.pieces[target_id].cell, attack.blast_radius)
    return sorted(caught.keys() - {target_id}, key=lambda pk: (caught[pk], view.pieces[pk].cell))
