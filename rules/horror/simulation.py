"""A Horror combatant in a forecast. The tactic is here; every roll is made by the rules of play."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from rules import expressions
from rules.dice import Dice
from rules.explain import Explained, Source
from rules.forecast import Fighter
from rules.horror import attacks
from rules.horror.body import Body, Stance
from rules.horror.checks import Check, Outcome, roll_check
from rules.horror.gear import FIST, Gear, is_worn_out
from rules.horror.terms import Branch, Why
from rules.horror.wounds import Location, blood_lost_in_fight, hurt

Wounds = frozenset[Location]


@dataclass(frozen=True)
class Arm:
    gear: Gear
    in_hand: bool = True
    loaded: int | None = None  # None when it needs no ammunition
    fumbles: int | None = None  # None when it never wears

    @property
    def force(self) -> int:
        """Twice its mean damage."""
        return expressions.parse(self.gear.damage or "0").twice_mean


@dataclass(frozen=True, eq=False)
class HorrorSnapshot:
    body: Body
    health: int
    arms: tuple[Arm, ...] = (Arm(FIST),)
    stacks: tuple[tuple[Gear, int], ...] = ()  # spare ammunition
    bleeding: bool = False
    stance: Stance = Stance.STANDING
    parries: bool = True
    penalties: Mapping[Location, Source] = field(default_factory=dict)  # of the wounds that it has not yet
    _bodies: dict[Wounds, Body] = field(default_factory=dict, init=False)
    _parries: dict[tuple[Wounds, int | None], Explained] = field(default_factory=dict, init=False)
    _chances: dict[tuple[Wounds, Branch, "HorrorSnapshot", Wounds], Explained] = field(
        default_factory=dict, init=False
    )

    @cached_property
    def ranked(self) -> list[Arm]:
        return sorted(self.arms, key=lambda arm: (-arm.force, not arm.in_hand))

    def body_with(self, wounds: Wounds) -> Body:
        if wounds not in self._bodies:
            added = (source for where, source in self.penalties.items() if where in wounds)
            self._bodies[wounds] = replace(self.body, sources=(*self.body.sources, *added))
        return self._bodies[wounds]

    def chance(self, wounds: Wounds, branch: Branch, target: "HorrorFighter") -> Explained:
        key = wounds, branch, target.snapshot, target.wounds
        if key not in self._chances:
            stance = target.snapshot.stance
            self._chances[key] = attacks.attack_chance(self.body_with(wounds), branch, target.body, stance)
        return self._chances[key]

    def best_parry(self, wounds: Wounds, drawn: int | None) -> Explained:
        if (wounds, drawn) not in self._parries:
            held = [arm.gear for index, arm in enumerate(self.ranked) if arm.in_hand or index == drawn]
            chances = [attacks.parry_chance(self.body_with(wounds), g.branch) for g in held if g.is_melee]
            self._parries[wounds, drawn] = max(chances, key=lambda chance: chance.total)
        return self._parries[wounds, drawn]

    def fighter(self) -> "HorrorFighter":
        return HorrorFighter(self)


class HorrorFighter(Fighter):
    def __init__(self, snapshot: HorrorSnapshot) -> None:
        self.snapshot, self.body, self.health = snapshot, snapshot.body, snapshot.health
        self.death_at, self.bleeding, self.parried = self.body.death_at(), snapshot.bleeding, 0
        self.spare = [quantity for _, quantity in snapshot.stacks]
        self.wounds: Wounds = frozenset()
        self._turn_to(0)

    def _turn_to(self, index: int) -> None:
        arm = self.snapshot.ranked[index]
        self.index, self.gear, self.in_hand = index, arm.gear, arm.in_hand
        self.loaded, self.fumbles = arm.loaded, arm.fumbles

    def _fitting(self) -> list[int]:
        stacks = enumerate(self.snapshot.stacks)
        return [index for index, (rounds, _) in stacks if self.spare[index] and self.gear.takes(rounds)]

    def _reload(self) -> None:
        self.loaded = 0
        for stack in self._fitting():
            taken = min(self.spare[stack], self.gear.capacity - self.loaded)
            self.spare[stack] -= taken
            self.loaded += taken

    def _get_ready(self) -> bool:
        """Whether there is still time to attack in this turn. The fist never runs out."""
        while is_worn_out(self.fumbles or 0) or (self.loaded == 0 and not self._fitting()):
            self._turn_to(self.index + 1)
        if not self.in_hand:
            self.in_hand = True
            return False
        if self.loaded == 0:
            self._reload()
            return attacks.reloads_quickly(self.body)
        return True

    def roll_initiative(self, dice: Dice) -> int:
        return attacks.roll_initiative(self.body, dice).total

    def act(self, target: Self, dice: Dice) -> None:
        if not self._get_ready():
            return
        gear, settings = self.gear, self.body.settings
        check = roll_check(self.snapshot.chance(self.wounds, gear.branch, target), settings, dice, Why.ATTACK)
        if self.loaded:
            self.loaded -= 1
            self.ammunition_spent += 1
        if check.outcome is Outcome.FUMBLE and self.fumbles is not None:
            self.fumbles += 1
        if check.success and not (gear.is_melee and target.parry(check, dice)):
            damage = attacks.roll_damage(self.body, gear, dice, critical=check.outcome is Outcome.CRITICAL)
            target.take_hit(damage.total, dice, sharp=gear.sharp)

    def parry(self, blow: Check, dice: Dice) -> bool:
        settings = self.body.settings
        able = self.snapshot.parries and self.parried < settings.parries_per_round
        if not (able and attacks.can_be_parried(blow, settings)):
            return False
        self.parried += 1
        best = self.snapshot.best_parry(self.wounds, self.index if self.in_hand else None)
        return attacks.roll_parry(best, blow.face, settings, dice).parried

    def take_hit(self, damage: int, dice: Dice, *, sharp: bool) -> None:
        result = hurt(self.body, self.health, damage, dice, sharp=sharp)
        self.health, self.bleeding = result.health, self.bleeding or result.bleeding
        if result.wound:
            self.wounds |= {result.wound}
            self.body = self.snapshot.body_with(self.wounds)

    def end_turn(self) -> None:
        if self.bleeding:
            self.health -= blood_lost_in_fight(self.health, self.death_at, turns=1)

    def end_round(self) -> None:
        self.parried = 0
        if self.bleeding:
            self.health -= blood_lost_in_fight(self.health, self.death_at, rounds=1)
