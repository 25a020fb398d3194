"""Whether an attack hits, and whether it gives a hidden shooter away."""

from dataclasses import dataclass
from fractions import Fraction

from rules.dice import Dice
from rules.explain import Common, Explained, Part, explained
from rules.zone.attacks import Attack, Circumstance, Mode
from rules.zone.body import Body
from rules.zone.checks import Check, check_modifier, needed_for, roll_check
from rules.zone.gear import Accessory, Feature, Gear
from rules.zone.terms import Bonus, Difficulty, Stat, Why

AVERAGE_TARGET = Body(dict.fromkeys(Stat, 5))  # stands in for one whose sheet is not known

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
class Exposure:
    """A hidden shooter's roll for giving away the position."""

    total: Explained
    revealed: bool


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


def _torch(attack: Attack, value: int) -> Part:
    return attack.fitted(Accessory.TORCH, value if Circumstance.TORCH_LIT in attack.circumstances else 0)


def _aim(attack: Attack) -> list[Part]:
    if attack.mode.is_melee:
        return []
    parts = [
        attack.fitted(accessory, inside if when in attack.circumstances else outside)
        for accessory, (when, inside, outside) in _AIM.items()
    ]
    slug = not (attack.is_blast or attack.is_buckshot)
    return [*parts, Part(Feature.SMOOTHBORE, -1 if slug and attack.has(Feature.SMOOTHBORE) else 0)]


def can_be_dodged(attack: Attack) -> bool:
    return attack.mode.is_melee and attack.attacker.settings.agility_dodges_melee


def accuracy(attack: Attack, target: Body) -> Explained:
    body, settings = attack.attacker, attack.attacker.settings
    darkness = settings.darkness_penalty if Circumstance.DARK in attack.circumstances else 0
    return check_modifier(body, attack.weapon.skill).plus(
        *body.bonuses(Bonus.ACCURACY),
        Part(Why.DARKNESS, -darkness),
        _torch(attack, darkness),
        *_aim(attack),
        Part(Why.TARGET_AGILITY, -target.agility_part().value if can_be_dodged(attack) else 0),
        Part(Common.SITUATION, attack.modifier),
    )


def roll_accuracy(attack: Attack, target: Body, dice: Dice) -> Check:
    settings = attack.attacker.settings
    needed = needed_for(difficulty(attack), settings)
    return roll_check(accuracy(attack, target), needed, settings, dice, Why.ACCURACY)


def _exposure(attack: Attack, face: int) -> Explained:
    return explained(Part(Why.REVEAL, face)).plus(
        Part(Feature.SILENT, -2 if attack.has(Feature.SILENT) else 0),
        attack.fitted(Accessory.SILENCER, -1),
        _torch(attack, 2),
    )


def chance_of_exposure(attack: Attack) -> Fraction:
    needed = attack.attacker.settings.reveal_at
    return Fraction(sum(_exposure(attack, face).total >= needed for face in range(1, 7)), 6)


def roll_exposure(attack: Attack, dice: Dice) -> Exposure:
    total = _exposure(attack, dice.roll(6, Why.REVEAL))
    return Exposure(total, dice.settle(Why.REVEAL, total.total >= attack.attacker.settings.reveal_at))
