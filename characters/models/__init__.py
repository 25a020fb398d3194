from campaigns.games import discover
from characters.models.calls import RollCall
from characters.models.character import Character, Condition, Detail, Status

__all__ = ["Character", "Condition", "Detail", "RollCall", "Status"]

discover("characters", "models")
