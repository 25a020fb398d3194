"""Being hurt: wounds, bleeding and healing."""

from dataclasses import dataclass
from enum import StrEnum, auto

from rules.dice import Dice
from rules.explain import Common, Explained, Part, explained
from rules.horror.body import Body
from rules.horror.checks import Check, chance_of, roll_check
from rules.horror.terms import Bonus, Stat, Why

BLEEDS_FROM = 5  # damage in one hit
BLEEDING_SECONDS = 15 * 60  # for each point of health, outside a fight


class Location(StrEnum):
    HEAD = auto()
    TORSO = auto()
    LEFT_ARM = auto()
    RIGHT_ARM = auto()
    LEFT_LEG = auto()
    RIGHT_LEG = auto()


LOCATIONS = dict(enumerate((Location.HEAD, Location.TORSO, Location.TORSO, *list(Location)[1:]), start=1))


@dataclass(frozen=True)
class Hurt:
    damage: Explained
    health: int
    wound: Location | None
    bleeding_check: Check | None

    @property
    def bleeding(self) -> bool:
        return self.bleeding_check is not None and not self.bleeding_check.success


def is_badly_hurt(body: Body, health: int) -> bool:
    """Then every hit wounds, and no wound can be treated."""
    return health <= body.stats[Stat.STRENGTH]


def chance_not_to_bleed(body: Body) -> Explained:
    return chance_of(body, Stat.STRENGTH).plus(*body.bonuses(Bonus.RESIST_BLEEDING))


def hurt(body: Body, health: int, damage: int, dice: Dice, *, sharp: bool = False) -> Hurt:
    """One hit. Its own wound does not yet count against its check for bleeding."""
    armour = Part(Bonus.ARMOUR, -body.bonus(Bonus.ARMOUR))
    taken = explained(Part(Why.DAMAGE, damage)).plus(armour).held(low=0)
    taken = taken.overruled(dice.settle(Why.DAMAGE, taken.total)).held(low=0)
    health, wound, check = health - taken.total, None, None
    if taken.total and is_badly_hurt(body, health):
        wound = LOCATIONS[dice.roll(8, Why.WOUND)]
    if taken.total >= (1 if sharp else BLEEDS_FROM):
        check = roll_check(chance_not_to_bleed(body), body.settings, dice, Why.BLEEDING_CHECK)
    return Hurt(taken, health, wound, check)


def blood_lost(first_loss: int, now: int) -> int:
    """Outside a fight, between the moment of the next loss and now."""
    return max(0, (now - first_loss) // BLEEDING_SECONDS + 1)


def next_loss(due: int, now: int) -> int:
    """The first loss after `now`. One that is overdue keeps its beat and owes nothing."""
    return due if due > now else now + (due - now - 1) % BLEEDING_SECONDS + 1


def fatal_loss(first_loss: int, health: int, death_at: int) -> int:
    """The moment of bleeding to death, outside a fight."""
    return first_loss + (health - death_at - 1) * BLEEDING_SECONDS


def blood_lost_in_fight(health: int, death_at: int, *, turns: int = 0, rounds: int = 0) -> int:
    """A point for each of its own `turns` while conscious. The fallen have none, and bleed by `rounds`."""
    return max(0, min(turns if health > 0 else rounds, health - death_at))


def roll_first_aid(healer: Body, dice: Dice) -> Explained:
    sides = healer.settings.first_aid_die
    rolled = explained(Part(Why.HEALING, dice.roll(sides, Why.HEALING), f"d{sides}"))
    return rolled.plus(*healer.bonuses(Bonus.FIRST_AID)).held(low=0)


def night_healing(body: Body) -> Explained:
    base = Part(Common.BASE, body.settings.night_heals)
    return explained(base).plus(*body.bonuses(Bonus.NIGHT_HEALING)).held(low=0)
