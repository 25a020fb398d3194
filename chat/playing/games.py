"""The games, registered when the bot first needs them."""

from typing import Any

from campaigns.games import Games
from campaigns.viewer import Viewer
from chat.game import ChatGame
from chat.horror.game import HorrorChat
from chat.zone.game import ZoneChat

GAMES = Games[ChatGame[Any, Any]](ZoneChat(), HorrorChat())


def game_of(viewer: Viewer) -> ChatGame[Any, Any]:
    return GAMES[viewer.campaign.system]
