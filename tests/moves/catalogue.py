"""The things and foes that the moves play with. Both games have t-gun, t-rounds, t-club and t-bandage."""

from tests.factories import HorrorItemFactory, ZoneItemFactory
from tests.horror_fights import ARMS, BRUTE
from tests.zone import CATALOGUE, THUG

FOES = {"zone": THUG | {"health": 40}, "horror": BRUTE | {"strength": 3}}
_ZONE = {
    "t-gun": CATALOGUE["t-pistol"] | {"features": ["modular"], "converts_to": "t-carbine", "resource": 50},
    "t-carbine": CATALOGUE["t-rifle"] | {"features": ["modular"]},
    "t-rounds": CATALOGUE["t-rounds"],
    "t-club": CATALOGUE["t-knife"] | {"resource": 50},
    "t-bandage": CATALOGUE["t-bandage"] | {"gear_points": 1},
    "t-silencer": {"kind": "gear", "attaches_as": "silencer"},
    "t-saw": {"kind": "weapon", "damage": 9, "calibre": "t-fuel", "features": ["fuelled"], "resource": 9},
    "t-fuel": {"kind": "components", "calibre": "t-fuel", "fuel": 5},
    "t-stone": {"kind": "artefact", "unidentified_en": "A stone"},
    "t-lamp": {"kind": "tools", "light_radius": 5},
    "t-book": {"kind": "misc", "reading_xp": 20},
}
_HORROR = ARMS | {"t-bandage": {"kind": "medicine", "heals": 2, "stops_bleeding": True, "starting": True}}
_HORROR |= {"t-lamp": {"kind": "tool", "light_radius": 5}}
ITEMS = {"zone": (ZoneItemFactory, _ZONE), "horror": (HorrorItemFactory, _HORROR)}


def stock_catalogue(system):
    make, rows = ITEMS[system]
    for key, values in rows.items():
        make(key=key, cost=4, **values)
