"""Zone's entry in the registry of games."""

from datetime import datetime

from rules.protocol import Game
from rules.zone.calculators import CALCULATORS
from rules.zone.settings import Settings

ZONE = Game(
    settings_class=Settings, first_day=datetime(2031, 5, 14, 8), calculators=CALCULATORS, heals_by_rest=True
)
