from scenes.models.finds import Cache, Tried
from scenes.models.fittings import Door, Exit, Light, Pin, Walls
from scenes.models.hazards import Bolt, Catch, FarSide, Hazard, Oversight
from scenes.models.scene import OpenScene, Paint, Scene
from scenes.models.tokens import Glimpse, Side, Token

__all__ = [
    "Bolt",
    "Cache",
    "Catch",
    "Door",
    "Exit",
    "FarSide",
    "Glimpse",
    "Hazard",
    "Light",
    "OpenScene",
    "Oversight",
    "Paint",
    "Pin",
    "Scene",
    "Side",
    "Token",
    "Tried",
    "Walls",
]
