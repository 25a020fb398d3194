"""Searching stashes and bodies (Table 7), up to the point where real items are drawn."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum

from rules.dice import Dice
from rules.zone.gear import Kind
from rules.zone.settings import Settings
from rules.zone.terms import Skill, Stat

MAX_THREAT = 5
MAX_QUALITY = 9
MAX_SIZE = 6
POCKETS_SIZE = 2
BACKPACK_SIZE = 4


class Open(StrEnum):
    """The line of Table 7 that names no kind."""

    GM_CHOICE = "gm_choice"


class Guard(StrEnum):
    HIDDEN = "hidden"
    LOCKED = "locked"
    TRAPPED = "trapped"

    @property
    def beaten_by(self) -> Stat | Skill:
        return _BEATEN_BY[self]


class StashWhy(StrEnum):
    SIZE = "stash_size"
    COUNT = "stash_count"
    QUALITY = "stash_quality"
    KIND = "loot_kind"
    QUANTITY = "loot_quantity"
    QUALITY_CAP = "quality_cap"
    ITEM_QUALITY = "item_quality"
    MONEY = "loot_money"
    ITEM = "loot_item"


_BEATEN_BY: dict[Guard, Stat | Skill] = {
    Guard.HIDDEN: Stat.PERCEPTION,
    Guard.LOCKED: Skill.LOCKPICKING,
    Guard.TRAPPED: Skill.EXPLOSIVES,
}
KIND_BY_FACE: dict[int, Kind | Open] = {
    1: Kind.WEAPON,
    2: Kind.AMMUNITION,
    3: Kind.ARMOUR,
    4: Kind.GEAR,
    5: Kind.MEDICINE,
    6: Kind.FOOD,
    7: Open.GM_CHOICE,
    8: Kind.MONEY,
    9: Kind.MISC,
    10: Kind.TOOLS,
    11: Kind.COMPONENTS,
    12: Kind.PDA,
}
ONCE_ONLY = (Kind.MONEY, Kind.PDA)
IN_PACKS = (Kind.AMMUNITION, Kind.COMPONENTS)
DEFAULT_SIZE = dict.fromkeys(Kind, 1) | {Kind.WEAPON: 3, Kind.ARMOUR: 4, Kind.GEAR: 2, Kind.TOOLS: 2}


@dataclass(frozen=True)
class Line:
    kind: Kind | Open
    quantity: int = 1  # packs


@dataclass(frozen=True)
class Stash:
    size: int
    quality: int
    quality_cap: int
    lines: tuple[Line, ...]
    guards: tuple[Guard, ...] = ()


def quality_cap(threat: int, quality: int, settings: Settings) -> int:
    return min(MAX_QUALITY, threat + (quality + 1) // 2 + settings.loot_cap_bonus)


def guard_thresholds(settings: Settings) -> dict[Guard, int]:
    return {
        Guard.HIDDEN: settings.stash_hidden_from,
        Guard.LOCKED: settings.stash_locked_from,
        Guard.TRAPPED: settings.stash_trapped_from,
    }


def roll_line(dice: Dice, found: Collection[Kind | Open] = ()) -> Line:
    """One line, given the kinds of the others: a second PDA or second money is rolled again."""
    kind = KIND_BY_FACE[dice.roll(12, StashWhy.KIND)]
    while kind in ONCE_ONLY and kind in found:
        kind = KIND_BY_FACE[dice.roll(12, StashWhy.KIND)]
    return Line(kind, dice.roll(4, StashWhy.QUANTITY) if kind in IN_PACKS else 1)


def _contents(threat: int, settings: Settings, dice: Dice) -> tuple[int, int, tuple[Line, ...]]:
    count, quality = dice.roll(8, StashWhy.COUNT), dice.roll(6, StashWhy.QUALITY)
    lines: list[Line] = []
    for _ in range(count):
        lines.append(roll_line(dice, [line.kind for line in lines]))
    cap = dice.settle(StashWhy.QUALITY_CAP, quality_cap(threat, quality, settings))
    return quality, min(max(cap, 1), MAX_QUALITY), tuple(lines)


def roll_stash(threat: int, settings: Settings, dice: Dice, *, guards_apart: bool = False) -> Stash:
    """With `guards_apart`, hiding, lock and trap each get a d6 of their own, after the lines."""
    size = dice.roll(MAX_SIZE, StashWhy.SIZE)
    quality, cap, lines = _contents(threat, settings, dice)
    guards = tuple(
        guard
        for guard, least in guard_thresholds(settings).items()
        if dice.settle(guard, (dice.roll(6, guard) if guards_apart else quality) >= least)
    )
    return Stash(size, quality, cap, lines, guards)


def roll_body(level: int, settings: Settings, dice: Dice, *, backpack: bool = False) -> Stash:
    """A body's level stands for threat. Nothing on it is hidden, locked or trapped."""
    threat = min(max(level, 1), MAX_THREAT)
    return Stash(BACKPACK_SIZE if backpack else POCKETS_SIZE, *_contents(threat, settings, dice))


def carcass(level: int, settings: Settings) -> Stash:
    """A beast or a machine has no pockets: what can be had from it is the GM's choice."""
    return Stash(POCKETS_SIZE, 1, quality_cap(min(level, MAX_THREAT), 1, settings), (Line(Open.GM_CHOICE),))


def roll_item_quality(cap: int, settings: Settings, dice: Dice) -> int:
    return min(dice.roll(cap, StashWhy.ITEM_QUALITY) for _ in range(settings.loot_quality_dice))


def roll_money(quality: int, settings: Settings, dice: Dice) -> int:
    """`quality` is the money line's own, from `roll_item_quality`."""
    amount = dice.roll(6, StashWhy.MONEY) * settings.stash_money_step * quality
    return max(0, dice.settle(StashWhy.MONEY, amount))


def size_of(kind: Kind, size: int | None) -> int:
    """An item with no size of its own takes its kind's."""
    return size or DEFAULT_SIZE[kind]


def fits(kind: Kind, size: int | None, container: int) -> bool:
    return size_of(kind, size) <= container


def draw(qualities: Sequence[int], rolled: int, dice: Dice) -> int | None:
    """The index of an item of the rolled quality, or else of the nearest lower one."""
    nearest = max((quality for quality in qualities if quality <= rolled), default=None)
    indices = [index for index, quality in enumerate(qualities) if quality == nearest]
    if len(indices) > 1:
        return indices[dice.roll(len(indices), StashWhy.ITEM) - 1]
    return indices[0] if indices else None


def trap_damage(quality: int, settings: Settings) -> int:
    """Before severity and protection from blasts."""
    return quality * settings.stash_trap_step
