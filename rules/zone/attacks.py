"""One attack from the accuracy check to the bleeding."""

from dataclasses import dataclass
from enum import StrEnum

from rules.dice import Dice
from rules.explain import Common, Explained, Part, explained
from rules.zone import wounds
from rules.zone.body import Body
from rules.zone.checks import Check, check_modifier, needed_for, roll_check
from rules.zone.gear import Accessory, Feature, Gear, protection_against
from rules.zone.settings import Settings
from rules.zone.terms import Bonus, Difficulty, Protection, Stat, Why
from rules.zone.wounds import NO_LIMITS, Bleeding, Limits, Wound


class Mode(StrEnum):
    MELEE = "melee"
    SINGLE = "single"
    BURST = "burst"


class Circumstance(StrEnum):
    FAR = "far"
    COVER = "cover"
    DARK = "dark"


@dataclass(frozen=True)
class Attack:
    attacker: Body
    weapon: Gear
    mode: Mode
    ammunition: Gear | None = None
    rounds: int = 1
    circumstances: frozenset[Circumstance] = frozenset()
    modifier: int = 0
    limits: Limits = NO_LIMITS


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
    hit: Hit | None


def modes(weapon: Gear) -> list[Mode]:
    if weapon.is_melee:
        return [Mode.MELEE]
    return [Mode.SINGLE, Mode.BURST] if Feature.AUTOMATIC in weapon.features else [Mode.SINGLE]


def rounds_for(mode: Mode, settings: Settings) -> int:
    return settings.burst_rounds if mode is Mode.BURST else 1


def circumstances_for(mode: Mode) -> list[Circumstance]:
    """The circumstances that can change this attack, so that nobody is asked about the rest."""
    return [Circumstance.DARK] if mode is Mode.MELEE else list(Circumstance)


def difficulty(attack: Attack) -> Difficulty:
    obstacles = len(attack.circumstances & {Circumstance.FAR, Circumstance.COVER})
    return (Difficulty.NORMAL, Difficulty.HARD, Difficulty.EXTREME)[obstacles]


def accuracy(attack: Attack, target: Body) -> Explained:
    body, settings = attack.attacker, attack.attacker.settings
    dodges = attack.mode is Mode.MELEE and settings.agility_dodges_melee
    return check_modifier(body, attack.weapon.skill).plus(
        *body.bonuses(Bonus.ACCURACY),
        Part(Why.DARKNESS, -settings.darkness_penalty if Circumstance.DARK in attack.circumstances else 0),
        Part(Why.TARGET_AGILITY, -target.agility_part().value if dodges else 0),
        Part(Common.SITUATION, attack.modifier),
    )


def weapon_damage(attack: Attack) -> Explained:
    """X in the book's formula. In melee, Strength is added after it."""
    own = explained(Part(attack.weapon.name, attack.weapon.damage))
    if attack.mode is Mode.MELEE:
        return own.plus(*attack.attacker.bonuses(Bonus.MELEE_DAMAGE)).held(0)
    if attack.ammunition:
        own = own.plus(Part(attack.ammunition.name, attack.ammunition.damage))
    return own.plus(*attack.attacker.bonuses(Bonus.FIREARM_DAMAGE)).held(0)


def _hits(attack: Attack, dice: Dice) -> int:
    hits = 1
    if attack.rounds > 1:
        hits = wounds.burst_hits(
            attack.rounds,
            dice,
            muzzle_brake=Accessory.MUZZLE_BRAKE in attack.weapon.accessories,
            bullpup=Feature.BULLPUP in attack.weapon.features,
        )
    if attack.ammunition and attack.ammunition.buckshot:
        return sum(dice.roll(attack.attacker.settings.buckshot_die, Why.HITS) for _ in range(hits))
    return hits


def land(attack: Attack, target: Body, dice: Dice) -> Hit:
    """What an attack that has hit does to one target."""
    in_melee = attack.mode is Mode.MELEE
    damage = weapon_damage(attack)
    against = protection_against(attack.weapon, in_melee=in_melee)
    protection = target.protection(against)
    if in_melee:
        strength = attack.attacker.stat(Stat.STRENGTH).total
        wound = wounds.melee(damage.total, strength, protection.total, dice, limits=attack.limits)
        damage = damage.plus(Part(Stat.STRENGTH, strength))
    else:
        wound = wounds.gunshot(
            damage.total,
            protection.total,
            dice,
            hits=_hits(attack, dice),
            large_calibre=Feature.LARGE_CALIBRE in attack.weapon.features,
            limits=attack.limits,
        )
    endurance = wounds.resist_bleeding(target, dice) if wound.may_bleed else None
    bleeding = wounds.start_bleeding(dice) if endurance and not endurance.success else None
    return Hit(damage, against, protection, wound, endurance, bleeding)


def resolve(attack: Attack, target: Body, dice: Dice) -> Outcome:
    settings = attack.attacker.settings
    needed = needed_for(difficulty(attack), settings)
    check = roll_check(accuracy(attack, target), needed, settings, dice, Why.ACCURACY)
    return Outcome(check, land(attack, target, dice) if check.success else None)


def roll_initiative(body: Body, dice: Dice) -> Explained:
    face = dice.roll(body.settings.initiative_die, Why.INITIATIVE)
    return explained(Part(Why.INITIATIVE, face), *body.reaction().parts)
