"""Ready characters. Each goes through creation with chosen dice, so a player could have made it."""

from dataclasses import replace

from campaigns.engine import Intent
from characters.actions import roster
from characters.horror.actions import creation as horror
from characters.portraits.actions import set_portrait
from characters.ready.actions import offer
from characters.zone.actions import creation as zone
from characters.zone.actions import shop
from demo.cast import rolling
from rules.horror.terms import Stat


def _strictly(gm: Intent) -> Intent:
    """The rules' objections stop it, as they would a player."""
    return replace(gm, objections=0)


def _offer(gm: Intent, character_id: str, face: str) -> str:
    roster.approve(gm, character_id=character_id)
    roster.hand_over(gm, character_id=character_id, owner_id=None)
    set_portrait(gm, character_id=character_id, picture=face)
    offer(gm, character_id=character_id)
    return character_id


def stalker(
    gm: Intent,
    name: str,
    face: str,
    *,
    stats: tuple[int, ...],
    focus: list[str],
    traits: list[str],
    gear: str,
    budget: int = 4,
    **about: str | int | None,
) -> str:
    """`stats` and `budget` are dice. `gear` is catalogue keys. The biography's first paragraph is public."""
    gm = _strictly(gm)
    pk = str(zone.begin(gm, name=name).value)
    zone.describe(gm, character_id=pk, step=2, values=about)
    zone.roll_stats(rolling(gm, *stats), character_id=pk)
    zone.choose_focus(gm, character_id=pk, focus=focus)
    zone.choose_traits(gm, character_id=pk, keys=traits)
    zone.roll_budget(rolling(gm, budget), character_id=pk)
    for key in gear.split():
        shop.buy(gm, character_id=pk, key=key)
    zone.submit(gm, character_id=pk, values={})
    return _offer(gm, pk, face)


def investigator(
    gm: Intent,
    name: str,
    face: str,
    *,
    rolls: tuple[int, int],
    stats: tuple[int, ...],
    skills: dict[str, int],
    branches: dict[str, str],
    gear: str,
    **about: str | int | None,
) -> str:
    """`rolls` are the d6 for stats and the d100 for skills. The rest is as for a `stalker`."""
    gm = _strictly(gm)
    pk = str(horror.begin(gm, values={"name": name, **about}).value)
    horror.roll_stat_points(rolling(gm, rolls[0]), character_id=pk)
    horror.share_stats(gm, character_id=pk, stats=dict(zip(Stat, stats, strict=True)))
    horror.roll_skill_points(rolling(gm, rolls[1]), character_id=pk)
    horror.buy_skills(gm, character_id=pk, skills=skills, branches=branches)
    for key in gear.split():
        horror.buy(gm, character_id=pk, key=key)
    horror.submit(gm, character_id=pk)
    return _offer(gm, pk, face)
