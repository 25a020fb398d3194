from campaigns.games import game_modules
from characters.models.character import Character, Condition, Detail, Status

__all__ = ["Character", "Condition", "Detail", "Status"]

game_modules("characters", "models")
