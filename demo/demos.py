"""Every game's demo. Only the command that builds them loads these, so no `apps.py` does."""

from campaigns.games import Games
from demo.game import DemoGame
from demo.horror.game import HorrorDemo
from demo.zone.game import ZoneDemo

DEMOS = Games[DemoGame](ZoneDemo(), HorrorDemo())
