"""A character as the rules see one, and every number derived from the sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rules.explain import Common, Explained, Part, Source, contributions, explained
from rules.zone.settings import DEFAULTS, Settings
from rules.zone.sickness import sickness
from rules.zone.terms import Bonus, Protection, Skill, Stat, Why, target

RESISTANCE_PERCENT = 3  # a point of УР, Table 12


def stat_modifier(value: int) -> int:
    """Table 1."""
    return -2 if value <= 1 else -1 if value <= 3 else 0 if value <= 7 else 1 if value <= 9 else 2


def skill_modifier(value: int) -> int:
    """Table 2."""
    return -1 if value <= 24 else 0 if value <= 74 else 1 if value <= 95 else 2


@dataclass(frozen=True)
class Body:
    stats: Mapping[str, int]
    skills: Mapping[str, int] = field(default_factory=dict)  # a skill not yet known is absent
    sources: tuple[Source, ...] = ()
    radiation: int = 0
    carried: int = 0
    base_health: int | None = None  # a creature's own figure, in place of Table 8
    settings: Settings = DEFAULTS
    is_flesh: bool = True

    def bonuses(self, what: Stat | Skill | Protection | Bonus) -> list[Part]:
        return contributions(self.sources, target(what))

    def stat(self, stat: Stat) -> Explained:
        key = stat, self.stats[stat]
        if key not in self._worked_out:
            lost = getattr(sickness(self.radiation), stat, 0)
            self._worked_out[key] = self._healthy_stat(stat).plus(Part(Why.SICKNESS, -lost)).held(1)
        return self._worked_out[key]

    @cached_property
    def _worked_out(self) -> dict[tuple[Stat, int], Explained]:
        """Nearly every other number asks for a stat or two."""
        return {}

    def _healthy_stat(self, stat: Stat) -> Explained:
        return explained(Part(Common.BASE, self.stats[stat])).plus(*self.bonuses(stat)).held(1, 10)

    def skill(self, skill: Skill) -> Explained:
        return explained(Part(Common.BASE, self.skills.get(skill, 0))).plus(*self.bonuses(skill)).held(1, 100)

    def max_health(self) -> Explained:
        """Table 8. Endurance lost to radiation does not cut it a second time."""
        if self.base_health is None:
            endurance = self._healthy_stat(Stat.ENDURANCE).total
            base = explained(
                Part(Common.BASE, 100), Part(Stat.ENDURANCE, 10 * endurance, f"{endurance} × 10")
            )
        else:
            base = explained(Part(Common.BASE, self.base_health))
        sick = Part(Why.SICKNESS, -sickness(self.radiation).max_health)
        return base.plus(*self.bonuses(Bonus.MAX_HEALTH), sick).held(1)

    def mental_energy(self) -> Explained:
        power = self.stat(Stat.MENTAL).total
        values = {stat: self.stat(stat).total for stat in (Stat.INTELLECT, Stat.PERCEPTION)}
        base = explained(*(Part(stat, value * power, f"{value} × {power}") for stat, value in values.items()))
        return base.plus(*self.bonuses(Bonus.MENTAL_ENERGY)).held(0)

    def own_load_limit(self) -> Explained:
        strength, each = self.stat(Stat.STRENGTH).total, self.settings.load_per_strength
        return explained(
            Part(Common.BASE, self.settings.load_base),
            Part(Stat.STRENGTH, each * strength, f"{strength} × {each}"),
        )

    def load_limit(self) -> Explained:
        return self.own_load_limit().plus(*self.bonuses(Bonus.LOAD_LIMIT)).held(0)

    @property
    def overloaded(self) -> bool:
        return self.carried > self.load_limit().total

    def protection(self, kind: Protection) -> Explained:
        """What gear and effects give. Against radiation, УР adds to it separately."""
        return Explained().plus(*self.bonuses(kind)).held(0, self.settings.protection_cap)

    def agility_part(self) -> Part:
        agility = self.stat(Stat.AGILITY).total
        return Part(Stat.AGILITY, stat_modifier(agility), str(agility))

    def reaction(self) -> Explained:
        return explained(self.agility_part()).plus(*self.bonuses(Bonus.REACTION))

    def speed(self) -> Explained:
        base = explained(Part(Common.BASE, self.settings.base_speed), self.agility_part())
        return base.plus(*self.bonuses(Bonus.SPEED)).held(0)
