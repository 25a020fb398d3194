from campaigns.games import game_modules

game_modules("world", "admin")
