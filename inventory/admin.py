from campaigns.games import discover

discover("inventory", "admin")
