"""Equipment as the rules see it."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from rules.explain import Named
from rules.text import name_key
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

    @property
    def is_flesh(self) -> bool:
        """Only flesh bleeds, limps and faints."""
        return self in (CreatureKind.HUMAN, CreatureKind.ANIMAL, CreatureKind.MUTANT)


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


def usual_skill(features: Set[Feature], *, has_calibre: bool, is_charge: bool) -> Skill:
    """For a weapon that names none. A charge explodes, and is attached to nothing."""
    if Feature.GUIDED in features or {Feature.FUELLED, Feature.FIRE_DAMAGE} <= features:
        return Skill.HEAVY_WEAPONS
    if has_calibre and not features & {Feature.CAN_SHOOT, Feature.FUELLED}:
        return Skill.LIGHT_WEAPONS
    return Skill.EXPLOSIVES if is_charge else Skill.BLADES


def natural_skill(*, ranged: bool) -> Skill:
    """For a creature's own attack."""
    return Skill.LIGHT_WEAPONS if ranged else Skill.BLADES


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
    resource: int = 0  # with none, it never wears
    blast_radius: int = 0
    guided_at: frozenset[CreatureKind] = frozenset()
    shot_damage: int = 0  # of a melee weapon that can shoot
    attaches_as: Accessory | None = None
    parts_kit: bool = False
    fuel: int = 0  # the resource that it gives to a fuelled thing
    repairs: int = 0  # the resource that it gives to a worn thing
    against: Protection | None = None  # what a creature's own attack meets

    @property
    def is_weapon(self) -> bool:
        """An underbarrel weapon is of no use on its own."""
        return self.kind is Kind.WEAPON and not self.attaches_as

    @property
    def is_melee(self) -> bool:
        return self.skill in MELEE_SKILLS

    @property
    def is_thrown(self) -> bool:
        """A grenade or a charge: it is its own ammunition."""
        return self.is_weapon and self.skill is Skill.EXPLOSIVES and not self.calibre

    @property
    def is_supply(self) -> bool:
        """Its resource counts uses, and it is gone after the last."""
        return self.kind in (Kind.MEDICINE, Kind.FOOD) or bool(self.parts_kit or self.fuel or self.repairs)

    @property
    def has_magazine(self) -> bool:
        shoots = self.kind is Kind.WEAPON or self.attaches_as is not None
        return shoots and bool(self.calibre and self.capacity) and Feature.FUELLED not in self.features

    def asks_for(self, supply: "Gear") -> bool:
        """A weapon names either a calibre or the ammunition itself."""
        return name_key(self.calibre) in supply.asked_for_as

    @cached_property
    def asked_for_as(self) -> frozenset[str]:
        return frozenset(map(name_key, (self.calibre, self.name.ru, self.name.en)))

    def takes(self, ammunition: "Gear") -> bool:
        return self.has_magazine and ammunition.kind is Kind.AMMUNITION and self.asks_for(ammunition)


_PROTECTION_BY_FEATURE = {
    Feature.BLAST_DAMAGE: Protection.BLAST,
    Feature.FIRE_DAMAGE: Protection.THERMAL,
    Feature.ELECTRIC_DAMAGE: Protection.ELECTRIC,
    Feature.POISON_DAMAGE: Protection.POISON,
    Feature.ENERGY: Protection.ELECTRIC,
}


def protection_against(weapon: Gear, *, in_melee: bool, ammunition: Gear | None = None) -> Protection:
    """The ammunition's kind of damage outranks the weapon's."""
    sources = [ammunition, weapon] if ammunition else [weapon]
    for source in sources:
        for feature, protection in _PROTECTION_BY_FEATURE.items():
            if feature in source.features:
                return protection
    if weapon.against:
        return weapon.against
    if not in_melee:
        explodes = weapon.is_thrown or any(source.blast_radius for source in sources)
        return Protection.BLAST if explodes else Protection.BULLET
    return Protection.IMPACT if weapon.blunt or weapon.skill is Skill.UNARMED else Protection.TEAR
