"""Ready characters: the GM offers them, and a player takes one in one tap."""
