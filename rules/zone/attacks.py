"""One attack from the accuracy check to the bleeding."""

from dataclasses import dataclass, replace
from enum import StrEnum

from rules.dice import Dice
from rules.explain import Common, Explained, Part, explained
from rules.zone import wounds
from rules.zone.accessories import IN_MELEE
from rules.zone.body import Body
from rules.zone.checks import Check, check_modifier, needed_for, roll_check
from rules.zone.gear import Accessory, CreatureKind, Feature, Gear, Kind, protection_against
from rules.zone.settings import Settings
from rules.zone.terms import Bonus, Difficulty, Protection, Skill, Stat, Why
from rules.zone.wounds import NO_LIMITS, Bleeding, Limits, Severity, Wound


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


# What an accessory adds to accuracy: in its circumstance, and out of it.
_AIM = {
    Accessory.SCOPE: (Circumstance.MOVING_TARGET, 0, 1),
    Accessory.REFLEX_SIGHT: (Circumstance.MOVING_TARGET, 1, 0),
    Accessory.NIGHT_SIGHT: (Circumstance.DARK, 1, 0),
    Accessory.BIPOD: (Circumstance.PRONE, 1, -1),
    Accessory.FOREGRIP: (Circumstance.ON_THE_MOVE, 1, 0),
    Accessory.LASER: (Circumstance.SNAP_SHOT, 1, 0),
}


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


@dataclass(frozen=True)
class Hit:
    weapon_damage: Explained
    against: Protection
    protection: Explained
    wound: Wound
    endurance: Check | None
    bleeding: Bleeding | None


@dataclass(frozen=True)
class Outcome:
    check: Check
    hit: Hit | None  # also empty when a non-lethal weapon hits


@dataclass(frozen=True)
class Exposure:
    """A hidden shooter's roll for giving away the position."""

    total: Explained
    revealed: bool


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


def circumstances_for(weapon: Gear, mode: Mode) -> list[Circumstance]:
    """The circumstances that can change this attack, so that nobody is asked about the rest."""
    asked = {Circumstance.DARK}
    if Accessory.TORCH in weapon.accessories:
        asked.add(Circumstance.TORCH_LIT)
    if not mode.is_melee:
        asked.update(when for accessory, (when, *_) in _AIM.items() if accessory in weapon.accessories)
        if Feature.GUIDED not in weapon.features:
            asked |= {Circumstance.FAR, Circumstance.COVER}
        if mode is not Mode.THROW:
            asked.add(Circumstance.UNDERWATER)
    return [circumstance for circumstance in Circumstance if circumstance in asked]


def difficulty(attack: Attack) -> Difficulty:
    if attack.has(Feature.GUIDED):
        return Difficulty.EASY
    obstacles = len(attack.circumstances & {Circumstance.FAR, Circumstance.COVER})
    return (Difficulty.NORMAL, Difficulty.HARD, Difficulty.EXTREME)[obstacles]


def _fitted(attack: Attack, accessory: Accessory, value: int) -> Part:
    return Part(accessory, value if accessory in attack.weapon.accessories else 0)


def _torch(attack: Attack, value: int) -> Part:
    return _fitted(attack, Accessory.TORCH, value if Circumstance.TORCH_LIT in attack.circumstances else 0)


def _aim(attack: Attack) -> list[Part]:
    if attack.mode.is_melee:
        return []
    parts = [
        _fitted(attack, accessory, inside if when in attack.circumstances else outside)
        for accessory, (when, inside, outside) in _AIM.items()
    ]
    slug = not (attack.is_blast or _is_buckshot(attack))
    return [*parts, Part(Feature.SMOOTHBORE, -1 if slug and attack.has(Feature.SMOOTHBORE) else 0)]


def _is_buckshot(attack: Attack) -> bool:
    return (attack.ammunition or attack.weapon).buckshot


def accuracy(attack: Attack, target: Body) -> Explained:
    body, settings = attack.attacker, attack.attacker.settings
    dodges = attack.mode.is_melee and settings.agility_dodges_melee
    darkness = settings.darkness_penalty if Circumstance.DARK in attack.circumstances else 0
    return check_modifier(body, attack.weapon.skill).plus(
        *body.bonuses(Bonus.ACCURACY),
        Part(Why.DARKNESS, -darkness),
        _torch(attack, darkness),
        *_aim(attack),
        Part(Why.TARGET_AGILITY, -target.agility_part().value if dodges else 0),
        Part(Common.SITUATION, attack.modifier),
    )


def weapon_damage(attack: Attack) -> Explained:
    """X in the book's formula. In melee, Strength is added after it."""
    own, body = explained(Part(attack.weapon.name, attack.weapon.damage)), attack.attacker
    if attack.mode.is_melee:
        return own.plus(_fitted(attack, Accessory.LIGHT_PARTS, -1), *body.bonuses(Bonus.MELEE_DAMAGE)).held(0)
    if attack.mode is Mode.THROW:
        return own.held(0)
    if attack.ammunition:
        own = own.plus(Part(attack.ammunition.name, attack.ammunition.damage))
    return own.plus(_fitted(attack, Accessory.LONG_BARREL, 2), *body.bonuses(Bonus.FIREARM_DAMAGE)).held(0)


def recoil(attack: Attack) -> Explained:
    """What changes the number of a burst's hits."""
    if attack.rounds == 1:
        return Explained()
    bullpup = Part(Feature.BULLPUP, -1 if Feature.BULLPUP in attack.weapon.features else 0)
    return Explained().plus(_fitted(attack, Accessory.MUZZLE_BRAKE, 1), bullpup)


def _hits(attack: Attack, dice: Dice) -> int:
    hits = 1
    if attack.rounds > 1:
        hits = wounds.burst_hits(
            attack.rounds,
            dice,
            muzzle_brake=Accessory.MUZZLE_BRAKE in attack.weapon.accessories,
            bullpup=Feature.BULLPUP in attack.weapon.features,
        )
    if _is_buckshot(attack):
        return sum(dice.roll(attack.attacker.settings.buckshot_die, Why.HITS) for _ in range(hits))
    return hits


def land(attack: Attack, target: Body, dice: Dice) -> Hit | None:
    """The wound from an attack that has hit one target. A non-lethal weapon leaves none."""
    if attack.has(Feature.NON_LETHAL):
        return None
    damage, limits, large = weapon_damage(attack), attack.limits, attack.has(Feature.LARGE_CALIBRE)
    against = protection_against(attack.weapon, in_melee=attack.mode.is_melee, ammunition=attack.ammunition)
    protection = target.protection(against)
    if attack.mode.is_melee:
        strength = attack.attacker.stat(Stat.STRENGTH).total
        wound = wounds.melee(damage.total, strength, protection.total, dice, limits=limits)
        damage = damage.plus(Part(Stat.STRENGTH, strength))
    elif attack.is_blast:
        at_least, hits = Severity.HEAVY if large else Severity.LIGHT, _hits(attack, dice)
        wound = wounds.wound(
            damage.total, protection.total, dice, hits=hits, at_least=at_least, limits=limits
        )
    else:
        hits = _hits(attack, dice)
        wound = wounds.gunshot(
            damage.total, protection.total, dice, hits=hits, large_calibre=large, limits=limits
        )
    endurance = wounds.resist_bleeding(target, dice) if wound.may_bleed else None
    bleeding = wounds.start_bleeding(dice) if endurance and not endurance.success else None
    return Hit(damage, against, protection, wound, endurance, bleeding)


def roll_accuracy(attack: Attack, target: Body, dice: Dice) -> Check:
    settings = attack.attacker.settings
    needed = needed_for(difficulty(attack), settings)
    return roll_check(accuracy(attack, target), needed, settings, dice, Why.ACCURACY)


def resolve(attack: Attack, target: Body, dice: Dice) -> Outcome:
    check = roll_accuracy(attack, target, dice)
    return Outcome(check, land(attack, target, dice) if check.success else None)


def roll_exposure(attack: Attack, dice: Dice) -> Exposure:
    total = explained(Part(Why.REVEAL, dice.roll(6, Why.REVEAL))).plus(
        Part(Feature.SILENT, -2 if attack.has(Feature.SILENT) else 0),
        _fitted(attack, Accessory.SILENCER, -1),
        _torch(attack, 2),
    )
    return Exposure(total, dice.settle(Why.REVEAL, total.total >= attack.attacker.settings.reveal_at))


def roll_initiative(body: Body, dice: Dice) -> Explained:
    face = dice.roll(body.settings.initiative_die, Why.INITIATIVE)
    return explained(Part(Why.INITIATIVE, face), *body.reaction().parts)
