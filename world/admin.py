from campaigns.games import discover

discover("world", "admin")
