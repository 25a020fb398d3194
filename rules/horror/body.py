"""A character as the rules see one, and the numbers that follow from its stats."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum, auto

from rules.explain import Explained, Part, Source, contributions, explained
from rules.grid import Gait
from rules.horror.settings import DEFAULTS, Settings
from rules.horror.terms import BRANCHES, Bonus, Branch, Skill, Stat, Why, skill_of, target
from rules.protocol import Effort

SPECIALISE_AT = 50
OVERLOAD_STEP = 10
RUN_BONUS = 3

HEALTH_A_STRENGTH = 3


class Stance(StrEnum):
    STANDING = auto()
    CROUCHING = auto()
    CRAWLING = auto()


class Pace(StrEnum):
    WALK = auto()
    RUN = auto()
    CROUCH = auto()
    CRAWL = auto()

    @property
    def stance(self) -> Stance:
        """The one that it leaves a character in."""
        return {Pace.CROUCH: Stance.CROUCHING, Pace.CRAWL: Stance.CRAWLING}.get(self, Stance.STANDING)


@dataclass(frozen=True)
class Body:
    stats: Mapping[str, int]
    skills: Mapping[str, int] = field(default_factory=dict)
    branches: Mapping[str, str] = field(default_factory=dict)  # the branch chosen, by skill
    sources: tuple[Source, ...] = ()
    carried: Decimal = Decimal(0)  # kilograms
    stage: int = 0  # of madness
    base_health: int | None = None  # a foe's own figure
    specialises: bool = True  # a foe is as good in both branches
    settings: Settings = DEFAULTS

    def bonuses(self, bonus: Bonus) -> list[Part]:
        return contributions(self.sources, target(bonus))

    def bonus(self, bonus: Bonus) -> int:
        return sum(part.value for part in self.bonuses(bonus))

    def times(self, stat: Stat, factor: int) -> Part:
        return Part(stat, self.stats[stat] * factor, f"{self.stats[stat]} × {factor}")

    def level(self, what: Skill | Branch) -> Explained:
        """A skill that splits passes 50 only in its chosen branch."""
        skill = skill_of(what)
        level = self.skills.get(skill, 0)
        capped = self.specialises and skill in BRANCHES and self.branches.get(skill) != what
        cut = min(0, SPECIALISE_AT - level) if capped else 0
        return explained(Part(skill, level)).plus(Part(Why.UNSPECIALISED, cut, f"≤ {SPECIALISE_AT}"))

    def max_health(self) -> Explained:
        own = self.base_health
        base = self.times(Stat.STRENGTH, HEALTH_A_STRENGTH) if own is None else Part(Bonus.MAX_HEALTH, own)
        return explained(base).plus(*self.bonuses(Bonus.MAX_HEALTH)).held(low=1)

    def death_at(self) -> int:
        return -self.stats[Stat.STRENGTH] * self.settings.death_at_strengths

    def max_madness(self) -> Explained:
        return explained(self.times(Stat.SANITY, 4))

    def carry_limit(self) -> Explained:
        return explained(self.times(Stat.STRENGTH, 4)).plus(*self.bonuses(Bonus.CARRY)).held(low=1)

    def overload_penalty(self) -> int:
        """10% above the limit, 20% at twice the limit, and so on."""
        limit = self.carry_limit().total
        return OVERLOAD_STEP * int(self.carried // limit) if self.carried > limit else 0

    def speed(self, stance: Stance = Stance.STANDING) -> Explained:
        agility = self.stats[Stat.AGILITY]
        base = Part(Stat.AGILITY, 1 + (agility + 1) // 2, f"1 + ⌈{agility} / 2⌉")
        walk = explained(base).plus(*self.bonuses(Bonus.SPEED)).held(low=1)
        cells = walk.total
        if stance is Stance.CROUCHING:
            return walk.plus(Part(stance, (cells + 1) // 2 - cells, f"⌈{cells} / 2⌉"))
        if stance is Stance.CRAWLING:
            return walk.plus(Part(stance, cells // 3 - cells, f"{cells} / 3")).held(low=1)
        return walk

    def run_speed(self) -> Explained:
        """Running takes both the major and the minor action."""
        return self.speed().plus(Part(Why.RUNNING, RUN_BONUS))

    def initiative(self) -> Explained:
        return explained(Part(Stat.AGILITY, self.stats[Stat.AGILITY])).plus(*self.bonuses(Bonus.INITIATIVE))

    def gait(self, pace: Pace) -> Gait:
        diagonal = self.settings.diagonal_cost
        if pace is Pace.RUN:
            return Gait(pace, self.run_speed().total, (Effort.MAJOR, Effort.MINOR), diagonal)
        return Gait(pace, self.speed(pace.stance).total, diagonal=diagonal)

    def price_modifier(self) -> int:
        """Charisma − 5, halved toward zero."""
        lead = self.stats[Stat.CHARISMA] - 5
        return lead // 2 if lead >= 0 else -(-lead // 2)
