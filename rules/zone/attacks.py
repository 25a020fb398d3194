"""An attack as it is declared: the weapon, its mode and the circumstances."""

from dataclasses import dataclass, replace
from enum import StrEnum

from rules.explain import Part
from rules.zone.accessories import IN_MELEE
from rules.zone.body import Body
from rules.zone.gear import Accessory, CreatureKind, Feature, Gear, Kind
from rules.zone.settings import Settings
from rules.zone.terms import Skill
from rules.zone.wounds import NO_LIMITS, Limits


class Mode(StrEnum):
    MELEE = "melee"
    SINGLE = "single"
    BURST = "burst"
    CUT_TWO = "cut_two"
    CUT_THREE = "cut_three"
    UNDERBARREL = "underbarrel"
    THROW = "throw"
    CLUB = "club"  # a blow with a gun

    @property
    def is_melee(self) -> bool:
        return self in (Mode.MELEE, Mode.CLUB)


class Circumstance(StrEnum):
    FAR = "far"
    COVER = "cover"
    DARK = "dark"
    TORCH_LIT = "torch_lit"
    MOVING_TARGET = "moving_target"
    PRONE = "prone"
    ON_THE_MOVE = "on_the_move"
    SNAP_SHOT = "snap_shot"
    UNDERWATER = "underwater"


@dataclass(frozen=True)
class Attack:
    attacker: Body
    weapon: Gear  # as it is used in this mode
    mode: Mode
    ammunition: Gear | None = None
    rounds: int = 1
    circumstances: frozenset[Circumstance] = frozenset()
    modifier: int = 0
    limits: Limits = NO_LIMITS

    def has(self, feature: Feature) -> bool:
        """Ammunition lends its features to the shot: rubber bullets make it non-lethal."""
        return any(gear and feature in gear.features for gear in (self.weapon, self.ammunition))

    def fitted(self, accessory: Accessory, value: int) -> Part:
        """What an accessory adds, if the weapon has it."""
        return Part(accessory, value if accessory in self.weapon.accessories else 0)

    @property
    def is_buckshot(self) -> bool:
        return (self.ammunition or self.weapon).buckshot

    @property
    def blast_radius(self) -> int:
        if self.mode.is_melee:
            return 0
        return max(self.weapon.blast_radius, self.ammunition.blast_radius if self.ammunition else 0)

    @property
    def is_blast(self) -> bool:
        """Whether it can hit several targets."""
        explodes = self.mode is Mode.THROW or self.blast_radius > 0 or self.has(Feature.BLAST_DAMAGE)
        return explodes and not self.mode.is_melee

    @property
    def drowned(self) -> bool:
        return Circumstance.UNDERWATER in self.circumstances and not self.has(Feature.UNDERWATER)

    def locks_on(self, kind: CreatureKind) -> bool:
        """A guided weapon that lists no kinds locks on to anything."""
        return not (self.has(Feature.GUIDED) and self.weapon.guided_at) or kind in self.weapon.guided_at


def modes(weapon: Gear, *, underbarrel: bool = False) -> list[Mode]:
    if weapon.is_thrown:
        return [Mode.THROW]
    if weapon.is_melee and Feature.CAN_SHOOT not in weapon.features:
        return [Mode.MELEE]
    shots = [Mode.SINGLE]
    shots += [Mode.CUT_TWO, Mode.CUT_THREE] if Feature.CUT_OFF in weapon.features else []
    shots += [Mode.BURST] if Feature.AUTOMATIC in weapon.features else []
    shots += [Mode.UNDERBARREL] if underbarrel else []
    return [Mode.MELEE, *shots] if weapon.is_melee else [*shots, Mode.CLUB]


def as_used(weapon: Gear, mode: Mode, settings: Settings) -> Gear:
    """A gun swung by its barrel is only a club, and a knife that shoots is a gun."""
    in_melee = weapon.accessories & IN_MELEE
    if mode is Mode.CLUB:
        return Gear(weapon.name, Kind.WEAPON, settings.club_damage, blunt=True, accessories=in_melee)
    if mode is Mode.MELEE:
        calibre = "" if Feature.CAN_SHOOT in weapon.features else weapon.calibre
        return replace(weapon, calibre=calibre, accessories=in_melee)
    if weapon.is_melee:
        return replace(weapon, damage=weapon.shot_damage or weapon.damage, skill=Skill.LIGHT_WEAPONS)
    return weapon


def rounds_for(mode: Mode, settings: Settings) -> int:
    return {Mode.BURST: settings.burst_rounds, Mode.CUT_TWO: 2, Mode.CUT_THREE: 3}.get(mode, 1)
