"""What an attack that has hit does to one target."""

from dataclasses import dataclass

from rules.dice import Dice
from rules.explain import Explained, Part, explained
from rules.zone import wounds
from rules.zone.attacks import Attack, Mode
from rules.zone.body import Body
from rules.zone.checks import Check
from rules.zone.gear import Accessory, Feature, protection_against
from rules.zone.terms import Bonus, Protection, Stat, Why
from rules.zone.wounds import Bleeding, Severity, Wound


@dataclass(frozen=True)
class Hit:
    weapon_damage: Explained
    against: Protection
    protection: Explained
    wound: Wound
    endurance: Check | None
    bleeding: Bleeding | None


def weapon_damage(attack: Attack) -> Explained:
    """X in the book's formula. In melee, Strength is added after it."""
    own, body = explained(Part(attack.weapon.name, attack.weapon.damage)), attack.attacker
    if attack.mode.is_melee:
        return own.plus(attack.fitted(Accessory.LIGHT_PARTS, -1), *body.bonuses(Bonus.MELEE_DAMAGE)).held(0)
    if attack.mode is Mode.THROW:
        return own.held(0)
    if attack.ammunition:
        own = own.plus(Part(attack.ammunition.name, attack.ammunition.damage))
    return own.plus(attack.fitted(Accessory.LONG_BARREL, 2), *body.bonuses(Bonus.FIREARM_DAMAGE)).held(0)


def recoil(attack: Attack) -> Explained:
    """What changes the number of a burst's hits."""
    if attack.rounds == 1:
        return Explained()
    bullpup = Part(Feature.BULLPUP, -1 if Feature.BULLPUP in attack.weapon.features else 0)
    return Explained().plus(attack.fitted(Accessory.MUZZLE_BRAKE, 1), bullpup)


def _hits(attack: Attack, dice: Dice) -> int:
    hits = 1
    if attack.rounds > 1:
        hits = wounds.burst_hits(
            attack.rounds,
            dice,
            muzzle_brake=Accessory.MUZZLE_BRAKE in attack.weapon.accessories,
            bullpup=Feature.BULLPUP in attack.weapon.features,
        )
    if attack.is_buckshot:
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
    endurance = wounds.resist_bleeding(target, dice) if wound.may_bleed and target.is_flesh else None
    bleeding = wounds.start_bleeding(dice) if endurance and not endurance.success else None
    return Hit(damage, against, protection, wound, endurance, bleeding)
