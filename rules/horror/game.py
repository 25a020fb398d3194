"""Horror's entry in the registry of games."""

from datetime import datetime

from rules.horror.calculators import CALCULATORS
from rules.horror.settings import Settings
from rules.protocol import Game

HORROR = Game(settings_class=Settings, first_day=datetime(1926, 10, 14, 18), calculators=CALCULATORS)
