"""A Zone combatant in a forecast. The tactic is here; every roll is made by the rules of play."""

from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Self

from rules.dice import Dice
from rules.forecast import Fighter
from rules.remembered import Remembered
from rules.zone import aiming, hits, wounds
from rules.zone.attacks import Attack
from rules.zone.body import Body
from rules.zone.checks import Check, roll_initiative
from rules.zone.gear import Gear
from rules.zone.hits import Hit
from rules.zone.terms import Stat, Why
from rules.zone.wounds import Bleeding

# Rolled apart, or their 144 combinations would multiply the hits to be remembered.
_BLEEDING_DICE = (Why.BLEEDING_SEVERITY, Why.BLEEDING_RATE, Why.BLEEDING_TURNS)
_AS_LOADED = -1  # in place of the index of a stack

Rolls = tuple[Remembered[Check], Remembered[Hit | None]]


@dataclass(frozen=True)
class Arm:
    attack: Attack  # with the ammunition that it holds, and a whole burst
    loaded: int | None = None  # None when it needs no ammunition
    uses: int | None = None  # its resource; None when it never wears

    @property
    def force(self) -> int:
        """Four times the damage of a mean hit: a burst and buckshot each land half of their die."""
        attack = self.attack
        pellets = (
            attack.attacker.settings.buckshot_die if (attack.ammunition or attack.weapon).buckshot else 1
        )
        strength = attack.attacker.stat(Stat.STRENGTH).total if attack.mode.is_melee else 0
        return (hits.weapon_damage(attack).total + strength) * (attack.rounds + 1) * (pellets + 1)


@dataclass(frozen=True, eq=False)
class ZoneSnapshot:
    body: Body
    health: int
    arms: tuple[Arm, ...]
    stacks: tuple[tuple[Gear, int], ...] = ()  # spare ammunition
    bleedings: tuple[Bleeding, ...] = ()
    _rolls: dict[tuple[int, int, int, "ZoneSnapshot"], Rolls] = field(default_factory=dict, init=False)

    @cached_property
    def ranked(self) -> list[Arm]:
        return sorted(self.arms, key=lambda arm: -arm.force)

    @cached_property
    def fitting(self) -> list[list[int]]:
        """For each of the ranked arms, the stacks that it takes."""
        rounds = list(enumerate(gear for gear, _ in self.stacks))
        return [[index for index, gear in rounds if arm.attack.weapon.takes(gear)] for arm in self.ranked]

    @cached_property
    def initiative(self) -> Remembered[int]:
        return Remembered(lambda dice: roll_initiative(self.body, dice).total)

    def rolls(self, arm: int, stack: int, rounds: int, target: "ZoneSnapshot") -> Rolls:
        key = arm, stack, rounds, target
        if key not in self._rolls:
            attack = replace(self.ranked[arm].attack, rounds=rounds)
            if stack != _AS_LOADED:
                attack = replace(attack, ammunition=self.stacks[stack][0])
            self._rolls[key] = (
                Remembered(partial(aiming.roll_accuracy, attack, target.body)),
                Remembered(partial(hits.land, attack, target.body), _BLEEDING_DICE),
            )
        return self._rolls[key]

    def fighter(self) -> "ZoneFighter":
        return ZoneFighter(self)


class ZoneFighter(Fighter):
    def __init__(self, snapshot: ZoneSnapshot) -> None:
        self.snapshot, self.health = snapshot, snapshot.health
        self.spare = [quantity for _, quantity in snapshot.stacks]
        self.bleedings = list(snapshot.bleedings)
        self._take_up(0)

    def _take_up(self, index: int) -> None:
        self.index, self.arm, self.stack = index, self.snapshot.ranked[index], _AS_LOADED
        self.loaded, self.uses = self.arm.loaded, self.arm.uses

    def _reload(self) -> bool:
        """From the first kind of rounds that it has left, out of every stack of them."""
        stacks, loaded = self.snapshot.stacks, 0
        left = [stack for stack in self.snapshot.fitting[self.index] if self.spare[stack]]
        for stack in left:
            if stacks[stack][0] == stacks[left[0]][0]:
                taken = min(self.spare[stack], self.arm.attack.weapon.capacity - loaded)
                self.spare[stack] -= taken
                loaded += taken
        if left:
            self.stack, self.loaded = left[0], loaded
        return bool(left)

    def roll_initiative(self, dice: Dice) -> int:
        return self.snapshot.initiative(dice)

    def act(self, target: Self, dice: Dice) -> None:
        while self.uses == 0 or self.loaded == 0:  # bare hands never run out
            if self.uses != 0 and self._reload():
                return
            self._take_up(self.index + 1)
        rounds = self.arm.attack.rounds
        if self.loaded:
            rounds = min(rounds, self.loaded)
            self.loaded -= rounds
            self.ammunition_spent += rounds
        if self.uses:
            self.uses -= 1
        accuracy, land = self.snapshot.rolls(self.index, self.stack, rounds, target.snapshot)
        if accuracy(dice).success and (hit := land(dice)):
            target.health -= hit.wound.damage
            if hit.bleeding:
                target.start_bleeding(wounds.start_bleeding(dice))

    def start_bleeding(self, bleeding: Bleeding) -> None:
        self.bleedings.append(bleeding)
        stopped = wounds.outdone(self.bleedings, self.snapshot.body.settings)
        self.bleedings = [each for at, each in enumerate(self.bleedings) if at not in stopped]

    def end_turn(self) -> None:
        if self.bleedings:
            lost, later = wounds.bleed_a_turn(self.bleedings)
            self.health, self.bleedings = self.health - lost, [each for each in later if each.turns]
