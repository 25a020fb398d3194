"""The Zone demo's growth: a finished job, one level taken and one still to take."""

from characters.actions import items
from characters.zone.actions import growth
from demo.cast import Cast


def grow(cast: Cast, galka: str, prokhor: str) -> None:
    growth.award_deed(
        cast.gm,
        character_ids=[galka, prokhor],
        deed="quest",
        xp=1000,
        reputation=15,
        note="Провели обоз до мельницы",
    )
    growth.award_deed(cast.gm, character_ids=[galka, prokhor], deed="sample", xp=1000)
    points = {"medicine": 7, "blades": 5, "light_weapons": 2}
    growth.level_up(cast.player2, character_id=prokhor, level=2, points=points, perk="butcher")
    growth.mark_skills(cast.gm, character_id=galka, unknown=["computers"])
    items.add_item(cast.gm, character_id=prokhor, key="book-herbs", quantity=1)
