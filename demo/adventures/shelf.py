"""The adventures that every site offers."""

from demo.adventures.horror.adventure import ADVENTURE as HORROR
from demo.adventures.zone.adventure import ADVENTURE as ZONE

ADVENTURES = [ZONE, HORROR]
