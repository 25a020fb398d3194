"""What a grid settles about an attack: whether it is past the weapon's range, and whom a blast catches."""

from collections.abc import Mapping
from typing import Any

from characters.zone.figure import ZoneFigure
from combat.grid.board import Sight
from combat.targets import ARMS_LENGTH
from combat.zone.arms import Weapon, plan
from rules.zone.attacks import Attack, Circumstance, Mode


def reach_of(mode: Mode) -> int:
    """A shot past its range is only harder, so it has no limit."""
    return ARMS_LENGTH if mode.is_melee else 0


def measured_plan(
    sight: Sight | None, attacker: ZoneFigure, weapon: Weapon, target_id: str, options: Mapping[str, Any]
) -> Attack:
    attack = plan(attacker, weapon, options)
    cells = sight.between(attacker.pk, target_id) if sight else None
    if cells is None:
        return attack
    far = {Circumstance.FAR} if 0 < attack.weapon.range < cells else set()
    return plan(
        attacker, weapon, {**options, "circumstances": attack.circumstances - {Circumstance.FAR} | far}
    )


def in_the_blast(sight: Sight, attack: Attack, target_id: str) -> list[str]:
    """The others that it catches, nearest first."""
    if not attack.is_blast or target_id not in sight.cells:
        return []
    caught = sight.caught(sight.cells[target_id], attack.blast_radius)
    return sorted(caught.keys() - {target_id}, key=lambda pk: (caught[pk], sight.cells[pk]))
