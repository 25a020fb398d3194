"""Playing one fight out many times, in any game: the order of turns, the tally and its margins of error."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from math import sqrt
from statistics import NormalDist, fmean, pstdev
from typing import Protocol, Self

from rules.dice import Dice, RandomDice

PARTY = 0  # the side whose chances are told
FIGHTS = 1000
MOST_ROUNDS = 50
MOST_FIGHTERS = 30
SEED = 1
_Z = NormalDist().inv_cdf(0.975)  # margins hold 95 times in 100


class Choice(StrEnum):
    TARGET = auto()


class Fighter(ABC):
    """What changes in one combatant during one fight. Each game subclasses it."""

    health: int
    death_at = 0
    ammunition_spent = 0

    @abstractmethod
    def roll_initiative(self, dice: Dice) -> int: ...

    @abstractmethod
    def act(self, target: Self, dice: Dice) -> None:
        """One turn of the game's tactic."""

    @abstractmethod
    def end_turn(self) -> None: ...

    def end_round(self) -> None:  # noqa: B027 (in most games all happens on a turn)
        """What a round that was fought to its end does to it, standing or fallen."""


class Snapshot(Protocol):
    """A combatant as it stands, in values that can be sent to another process."""

    def fighter(self) -> Fighter: ...


@dataclass(frozen=True)
class Entrant:
    snapshot: Snapshot
    side: int
    initiative: int | None = None  # rolled in each fight, unless it is in the order already
    has_acted: bool = False  # in the present round


@dataclass(frozen=True)
class Estimate:
    value: float
    margin: float


@dataclass(frozen=True)
class Fate:
    falls: Estimate
    dies: Estimate  # outright, or left unconscious in a lost fight
    ammunition: Estimate


@dataclass(frozen=True)
class Forecast:
    fights: int
    wins: Estimate
    undecided: Estimate
    rounds: Estimate
    lengths: dict[int, int]  # how many fights lasted each number of rounds
    fates: list[Fate]  # of the party, in the entrants' order


def share(times: int, out_of: int) -> Estimate:
    """The margin is the longer arm of Wilson's interval, so "never in a thousand" is not "never"."""
    seen, weight = times / out_of, _Z**2 / out_of
    middle = (seen + weight / 2) / (1 + weight)
    arm = _Z * sqrt((seen * (1 - seen) + weight / 4) / out_of) / (1 + weight)
    return Estimate(seen, arm + abs(middle - seen))


def mean(values: Sequence[int]) -> Estimate:
    return Estimate(fmean(values), _Z * pstdev(values) / sqrt(len(values)))


def play_out(entrants: Sequence[Entrant], dice: Dice) -> tuple[list[Fighter], int]:
    """One fight: the fighters as it leaves them, and its rounds. Each keeps to a target until it falls."""
    fighters = [entrant.snapshot.fighter() for entrant in entrants]
    pairs = list(zip(entrants, fighters, strict=True))
    pairs.sort(key=lambda p: -(p[1].roll_initiative(dice) if p[0].initiative is None else p[0].initiative))
    targets: dict[Fighter, Fighter] = {}
    rounds = 0
    while rounds < MOST_ROUNDS and len({entrant.side for entrant, f in pairs if f.health > 0}) > 1:
        for fighter in fighters if rounds else ():
            fighter.end_round()
        rounds += 1
        for entrant, fighter in pairs:
            if fighter.health <= 0 or (rounds == 1 and entrant.has_acted):
                continue
            if fighter not in targets or targets[fighter].health <= 0:
                enemies = [f for other, f in pairs if other.side != entrant.side and f.health > 0]
                if not enemies:
                    break
                targets[fighter] = enemies[dice.roll(len(enemies), Choice.TARGET) - 1]
            fighter.act(targets[fighter], dice)
            fighter.end_turn()
    return fighters, rounds


def forecast(
    entrants: Sequence[Entrant], fights: int = FIGHTS, has_time: Callable[[], bool] = lambda: True
) -> Forecast:
    """When time runs out there are fewer fights, and so wider margins."""
    dice, parties, standing = RandomDice(SEED), [], []
    lengths: list[int] = []
    while not lengths or (len(lengths) < fights and has_time()):
        fighters, rounds = play_out(entrants, dice)
        sided = [(entrant.side, fighter) for entrant, fighter in zip(entrants, fighters, strict=True)]
        lengths.append(rounds)
        parties.append([fighter for side, fighter in sided if side == PARTY])
        standing.append({side for side, fighter in sided if fighter.health > 0})
    played, lost = len(lengths), [PARTY not in sides for sides in standing]
    return Forecast(
        fights=played,
        wins=share(standing.count({PARTY}), played),
        undecided=share(sum(PARTY in sides and len(sides) > 1 for sides in standing), played),
        rounds=mean(lengths),
        lengths=dict(Counter(lengths)),
        fates=[_fate(lives, lost) for lives in zip(*parties, strict=True)],
    )


def _fate(lives: Sequence[Fighter], lost: Sequence[bool]) -> Fate:
    deaths = sum(beaten or life.health <= life.death_at for life, beaten in zip(lives, lost, strict=True))
    return Fate(
        falls=share(sum(life.health <= 0 for life in lives), len(lives)),
        dies=share(deaths, len(lives)),
        ammunition=mean([life.ammunition_spent for life in lives]),
    )
