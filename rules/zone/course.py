"""What passing time does to one body: bleeding, healing, slow radiation and effects wearing off.

Between two events every rate and limit is constant, so the body jumps from one to the next. An event is a
turn of bleeding, the end of an effect, a new band of sickness, or death.
"""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import ceil, trunc

from rules.explain import Explained, Part, Source
from rules.protocol import ROUND_SECONDS
from rules.zone.body import Body
from rules.zone.healing import DAY_SECONDS, Rest, daily_healing
from rules.zone.radiation import carried_rate, shield_of
from rules.zone.sickness import BAND_WIDTH, LETHAL_DOSE
from rules.zone.terms import Bonus
from rules.zone.wounds import Bleeding, bleed_a_turn

HOUR_SECONDS = 3600


@dataclass(frozen=True)
class Level:
    """A whole number that drifts. It moves once the part gained or lost makes a whole point."""

    value: int
    part: Fraction = Fraction(0)

    def moved(self, by: Fraction | int, low: int | None = None, high: int | None = None) -> "Level":
        part = self.part + by
        if high is not None and self.value + part >= high:
            return Level(high)
        if low is not None and self.value + part <= low:
            return Level(low)
        return Level(self.value + trunc(part), part - trunc(part))

    def seconds_to(self, value: int, rate: Fraction) -> int:
        return ceil((value - self.value - self.part) / rate)


def healing(body: Body, rest: Rest | None) -> Explained:
    """Health a day."""
    natural = [Part(rest, daily_healing(rest, body.settings))] if rest else []
    return Explained().plus(*natural, *body.bonuses(Bonus.HEALING_PER_DAY)).held(0)


@dataclass
class Course:
    """A body's way through time. Running it in pieces leaves the same state as running it once."""

    now: int
    body: Body
    health: Level
    mental: Level
    radiation: Level
    rest: Rest | None = None
    emission: int = 0  # a period, from all that is carried; absorbers count below zero
    bleedings: list[Bleeding] = field(default_factory=list)
    endings: list[tuple[int, Source]] = field(default_factory=list)  # when these sources leave the body
    bled: int = 0
    drained: int = 0  # health lost to effects and items
    was_whole: bool = False  # health has been at its maximum
    was_exposed: bool = False  # radiation has risen

    @property
    def alive(self) -> bool:
        return self.health.value > 0 and self.radiation.value < LETHAL_DOSE

    def run(self, end: int) -> None:
        """Go on until `end`, or until the second of death."""
        self._settle()
        while self.now < end and self.alive:
            health, mental, radiation = self._rates()
            seconds = min([end - self.now, *self._waits(health, radiation)])
            dose = self.radiation.moved(radiation * seconds, 0)
            self.was_exposed |= dose.value > self.radiation.value
            self.radiation = dose
            left = self.health.moved(health * seconds, high=self.body.max_health().total)
            self.drained += max(0, self.health.value - left.value)
            self.health = left
            self.mental = self.mental.moved(mental * seconds, 0, self.body.mental_energy().total)
            self.was_whole |= self.health.value >= self.body.max_health().total
            self.now += seconds
            if self.now % ROUND_SECONDS == 0:
                self._bleed()
            self._settle()

    def _rates(self) -> tuple[Fraction, Fraction, Fraction]:
        """Health, mental energy and radiation, in points a second."""

        def each(bonus: Bonus, seconds: int) -> Fraction:
            return Fraction(sum(part.value for part in self.body.bonuses(bonus)), seconds)

        healed = Fraction(healing(self.body, self.rest).total, DAY_SECONDS)
        carried = carried_rate(self.emission, shield_of(self.body).total, self.body.settings)
        return (
            healed + each(Bonus.HEALTH_PER_HOUR, HOUR_SECONDS) + each(Bonus.HEALTH_PER_ROUND, ROUND_SECONDS),
            each(Bonus.MENTAL_PER_HOUR, HOUR_SECONDS),
            carried + each(Bonus.RADIATION_PER_HOUR, HOUR_SECONDS),
        )

    def _waits(self, health: Fraction, radiation: Fraction) -> list[int]:
        """Seconds until each coming event, at these rates."""
        waits = [moment - self.now for moment, _source in self.endings]
        if any(bleeding.turns for bleeding in self.bleedings):
            waits.append(ROUND_SECONDS - self.now % ROUND_SECONDS)
        if health < 0:
            waits.append(self.health.seconds_to(0, health))
        band = self.radiation.value // BAND_WIDTH * BAND_WIDTH
        if radiation > 0:
            waits.append(self.radiation.seconds_to(band + BAND_WIDTH, radiation))
        elif radiation < 0 < band:
            waits.append(self.radiation.seconds_to(band - 1, radiation))
        return waits

    def _bleed(self) -> None:
        lost, self.bleedings = bleed_a_turn(self.bleedings)
        self.health = replace(self.health, value=self.health.value - lost)
        self.bled += lost

    def _settle(self) -> None:
        """Bring the body up to this moment, and hold the levels to its limits."""
        sources = list(self.body.sources)
        for moment, source in self.endings:
            if moment <= self.now:
                sources.remove(source)
        self.endings = [ending for ending in self.endings if ending[0] > self.now]
        self.radiation = self.radiation.moved(0, 0)
        self.body = replace(self.body, sources=tuple(sources), radiation=self.radiation.value)
        most = self.body.max_health().total
        self.health = self.health.moved(0, high=most)
        self.mental = self.mental.moved(0, 0, self.body.mental_energy().total)
        self.was_whole |= self.health.value >= most
