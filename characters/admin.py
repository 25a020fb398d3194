from campaigns.games import discover

discover("characters", "admin")
