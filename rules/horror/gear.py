"""Things, as the rules see them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum, auto

from rules.explain import Label
from rules.horror.terms import SKILL_OF, Branch, Skill
from rules.text import name_key

FUMBLES_TO_BREAK = 4
CLEANING_TURNS = 2
CLEANING_SECONDS = 15 * 60
WEAPON_BRANCHES = (Branch.FISTS, Branch.BLADES, Branch.LIGHT_ARMS, Branch.HEAVY_ARMS)


class Kind(StrEnum):
    WEAPON = auto()
    EXPLOSIVE = auto()
    AMMUNITION = auto()
    MEDICINE = auto()
    CLOTHING = auto()
    TOOL = auto()
    MISC = auto()


def usual_branch(*, has_calibre: bool) -> Branch:
    """For a weapon that names none."""
    return Branch.LIGHT_ARMS if has_calibre else Branch.BLADES


def natural_branch(*, ranged: bool) -> Branch:
    """For a creature's own attack."""
    return Branch.LIGHT_ARMS if ranged else Branch.FISTS


@dataclass(frozen=True)
class Gear:
    name: Label
    kind: Kind
    weight: Decimal = Decimal(0)  # kilograms, of one
    damage: str = ""  # a dice expression
    sharp: bool = False
    branch: Branch = Branch.BLADES
    range: int = 0  # cells; with 0 a shot has no limit
    calibre: str = ""
    capacity: int = 0
    blast_radius: int = 0
    sedative: int = 0
    heals: int = 0
    stops_bleeding: bool = False
    modifiers: Mapping[str, int] = field(default_factory=dict)

    @property
    def is_melee(self) -> bool:
        return self.kind is Kind.WEAPON and SKILL_OF[self.branch] is Skill.MELEE

    @property
    def is_firearm(self) -> bool:
        return self.kind is Kind.WEAPON and self.capacity > 0

    def takes(self, other: "Gear") -> bool:
        fits = name_key(other.calibre) == name_key(self.calibre)
        return self.is_firearm and other.kind is Kind.AMMUNITION and fits


FIST = Gear(Branch.FISTS, Kind.WEAPON, damage="d3", branch=Branch.FISTS)


def is_worn_out(fumbles: int) -> bool:
    """A firearm jams until it is cleaned; a melee weapon breaks if the GM confirms."""
    return fumbles >= FUMBLES_TO_BREAK
