from scenes.models.fittings import Door, Exit, Light, Pin, Walls
from scenes.models.scene import OpenScene, Paint, Scene
from scenes.models.tokens import Glimpse, Side, Token

__all__ = ["Door", "Exit", "Glimpse", "Light", "OpenScene", "Paint", "Pin", "Scene", "Side", "Token", "Walls"]
