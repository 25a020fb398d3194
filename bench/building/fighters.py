"""Eight fighters who all differ, so that a forecast of them shares no results: its hardest case."""

from rules.explain import Named, Source
from rules.forecast import Entrant, Snapshot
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


def four_against_four(game: str) -> list[Entrant]:
    snapshot = {"zone": stalker, "horror": investigator}[game]
    return [Entrant(snapshot(number), side=number // 4) for number in range(8)]
