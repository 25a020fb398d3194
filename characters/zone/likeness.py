"""A Zone character as a row of the bestiary: `spawn` in reverse."""

from characters.likeness import likeness, natural_weapon_of, usual
from characters.zone.figure import ZoneFigure
from inventory.models.catalogue import Spec
from rules.zone.gear import natural_skill
from rules.zone.levels import level_for_xp
from rules.zone.stashes import MAX_THREAT

_OF_AN_ATTACK = ("damage", "mental", "radiation", "effects", "range", "against")


def as_creature(figure: ZoneFigure) -> Spec:
    sheet, weapon = figure.sheet, natural_weapon_of(figure)
    states = [state for item in figure.items for state in (item.state, *item.state.get("parts", {}).values())]
    loaded = [((state.get("ammunition") or {}).get("key", ""), state.get("rounds", 0)) for state in states]
    return {
        **likeness(figure, loaded),
        **sheet.stats,
        **{f"attack_{name}": weapon[name] for name in _OF_AN_ATTACK if name in weapon},
        "attack_ranged": weapon.get("skill") == natural_skill(ranged=True),
        "kind": sheet.kind,
        "threat": min(level_for_xp(sheet.xp), MAX_THREAT),
        "health": sheet.base_health or figure.max_health,
        "xp": sheet.xp_reward,
        "skill_level": usual(sheet.skills.values() or [1]),
    }
