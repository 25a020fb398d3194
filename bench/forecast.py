"""Time 1,000 fights of 4 against 4 in each game: python -m bench.forecast

The figure is processor time, the median of five runs, each from fresh snapshots with nothing remembered.
All eight fighters differ, so none shares another's results. Exits non-zero when a game misses the target.
"""

import sys
from collections.abc import Callable
from statistics import median
from time import process_time

from rules.explain import Named, Source
from rules.forecast import Entrant, Snapshot, forecast
from rules.horror import body as horror_body
from rules.horror import gear as horror_gear
from rules.horror import simulation as horror
from rules.horror import terms as horror_terms
from rules.horror.wounds import Location
from rules.zone import simulation as zone
from rules.zone.attacks import Attack, Mode
from rules.zone.body import Body
from rules.zone.gear import Gear, Kind
from rules.zone.terms import Protection, Skill, Stat, target

TARGET_SECONDS = 3
RUNS = 5
NAME = Named("")


def stalker(number: int) -> Snapshot:
    """In armour, with a pistol or a submachine gun that fires bursts."""
    armour = Source(NAME, {target(Protection.BULLET): 15 + 2 * number})
    body = Body(dict.fromkeys(Stat, 5), dict.fromkeys(Skill, 30), (armour,))
    mode, rounds, capacity = (Mode.BURST, 3, 20) if number % 2 else (Mode.SINGLE, 1, 8)
    gun = Gear(NAME, Kind.WEAPON, 18, "9", capacity, skill=Skill.LIGHT_WEAPONS)
    ammunition = Gear(NAME, Kind.AMMUNITION, 2, "9")
    arms = (
        zone.Arm(Attack(body, gun, mode, ammunition, rounds), capacity),
        zone.Arm(Attack(body, Gear(NAME, Kind.WEAPON), Mode.MELEE)),
    )
    return zone.ZoneSnapshot(body, 150, arms, ((ammunition, 40),))


def investigator(number: int) -> Snapshot:
    """With a revolver or an axe."""
    body = horror_body.Body(
        dict.fromkeys(horror_terms.Stat, 5), dict.fromkeys(horror_terms.Skill, 42 + number)
    )
    weapon, shooting = horror_gear.Kind.WEAPON, horror_terms.Branch.LIGHT_ARMS
    gun = horror_gear.Gear(NAME, weapon, damage="d8", branch=shooting, calibre="9", capacity=6)
    axe = horror_gear.Gear(NAME, weapon, damage="d8", sharp=True)
    arm = horror.Arm(gun, loaded=6, fumbles=0) if number % 2 else horror.Arm(axe, fumbles=0)
    ammunition = horror_gear.Gear(NAME, horror_gear.Kind.AMMUNITION, calibre="9")
    wound = Source(NAME, {horror_terms.target(horror_terms.Bonus.ALL_CHECKS): -10})
    arms = arm, horror.Arm(horror_gear.FIST)
    return horror.HorrorSnapshot(
        body, 15, arms, ((ammunition, 12),), penalties=dict.fromkeys(Location, wound)
    )


def measure(game: str, snapshot: Callable[[int], Snapshot]) -> float:
    times = []
    for _ in range(RUNS):
        started = process_time()
        result = forecast([Entrant(snapshot(number), side=number // 4) for number in range(8)])
        times.append(process_time() - started)
    print(f"{game}: {median(times):.2f} s for {result.fights} fights of {result.rounds.value:.1f} rounds")
    return median(times)


if __name__ == "__main__":
    sys.exit(max(measure("Zone", stalker), measure("Horror", investigator)) > TARGET_SECONDS)
