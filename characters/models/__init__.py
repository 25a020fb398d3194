from campaigns.games import game_modules
from characters.models.calls import RollCall
from characters.models.character import Character, Condition, Detail, Status

__all__ = ["Character", "Condition", "Detail", "RollCall", "Status"]

game_modules("characters", "models")
