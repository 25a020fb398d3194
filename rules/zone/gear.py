"""Equipment as the rules see it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from rules.explain import Named
from rules.text import fold
from rules.zone.terms import Protection, Skill


class Kind(StrEnum):
    """Table 7, and artefacts."""

    WEAPON = "weapon"
    AMMUNITION = "ammunition"
    ARMOUR = "armour"
    GEAR = "gear"
    MEDICINE = "medicine"
    FOOD = "food"
    MONEY = "money"
    MISC = "misc"
    TOOLS = "tools"
    COMPONENTS = "components"
    PDA = "pda"
    ARTEFACT = "artefact"


class Feature(StrEnum):
    AUTOMATIC = "automatic"
    SILENT = "silent"
    GUIDED = "guided"
    BULLPUP = "bullpup"
    SMOOTHBORE = "smoothbore"
    LARGE_CALIBRE = "large_calibre"
    MODULAR = "modular"
    CAN_SHOOT = "can_shoot"
    NON_LETHAL = "non_lethal"
    SINGLE_USE = "single_use"
    CUT_OFF = "cut_off"
    UNDERWATER = "underwater"
    FUELLED = "fuelled"
    BLAST_DAMAGE = "blast_damage"
    FIRE_DAMAGE = "fire_damage"
    ELECTRIC_DAMAGE = "electric_damage"
    POISON_DAMAGE = "poison_damage"
    ENERGY = "energy"


class Accessory(StrEnum):
    UNDERBARREL_LAUNCHER = "underbarrel_launcher"
    UNDERBARREL_SHOTGUN = "underbarrel_shotgun"
    UNDERBARREL_FLAMER = "underbarrel_flamer"
    SILENCER = "silencer"
    SCOPE = "scope"
    REFLEX_SIGHT = "reflex_sight"
    NIGHT_SIGHT = "night_sight"
    BIPOD = "bipod"
    FOREGRIP = "foregrip"
    LIGHT_PARTS = "light_parts"
    LONG_BARREL = "long_barrel"
    LASER = "laser"
    TORCH = "torch"
    MUZZLE_BRAKE = "muzzle_brake"
    EXTENDED_MAGAZINE = "extended_magazine"


class CreatureKind(StrEnum):
    """What a guided weapon locks on to, and what frags are counted by."""

    HUMAN = "human"
    ANIMAL = "animal"
    MUTANT = "mutant"
    PLANT = "plant"
    MACHINE = "machine"
    AIRCRAFT = "aircraft"
    STRUCTURE = "structure"


class WornOn(StrEnum):
    """Only one item is worn in each place."""

    BODY = "body"
    HEAD = "head"
    FACE = "face"
    BACK = "back"


MELEE_SKILLS = (Skill.UNARMED, Skill.BLADES)
WEAPON_SKILLS = (
    *MELEE_SKILLS,
    Skill.LIGHT_WEAPONS,
    Skill.HEAVY_WEAPONS,
    Skill.SPECIAL_WEAPONS,
    Skill.EXPLOSIVES,
)


@dataclass(frozen=True)
class Gear:
    name: Named
    kind: Kind
    damage: int = 0  # a weapon's own, or the bonus that a round adds
    calibre: str = ""
    capacity: int = 0
    range: int = 0
    skill: Skill = Skill.UNARMED
    blunt: bool = False
    buckshot: bool = False
    features: frozenset[Feature] = frozenset()
    accessories: frozenset[Accessory] = frozenset()
    worn_on: str = ""
    modifiers: Mapping[str, int] = field(default_factory=dict)  # while worn or in hand
    heals: int = 0
    stops_bleeding: int = 0  # the worst severity that it stops with no check

    @property
    def is_melee(self) -> bool:
        return self.skill in MELEE_SKILLS

    def takes(self, ammunition: "Gear") -> bool:
        """A weapon names either a calibre or the ammunition itself."""
        names = (ammunition.calibre, ammunition.name.ru, ammunition.name.en)
        return (
            ammunition.kind is Kind.AMMUNITION
            and bool(self.calibre)
            and fold(self.calibre) in map(fold, names)
        )


_PROTECTION_BY_FEATURE = {
    Feature.BLAST_DAMAGE: Protection.BLAST,
    Feature.FIRE_DAMAGE: Protection.THERMAL,
    Feature.ELECTRIC_DAMAGE: Protection.ELECTRIC,
    Feature.POISON_DAMAGE: Protection.POISON,
    Feature.ENERGY: Protection.ELECTRIC,
}


def protection_against(weapon: Gear, *, in_melee: bool) -> Protection:
    for feature, protection in _PROTECTION_BY_FEATURE.items():
        if feature in weapon.features:
            return protection
    if not in_melee:
        return Protection.BULLET
    return Protection.IMPACT if weapon.blunt or weapon.skill is Skill.UNARMED else Protection.TEAR
