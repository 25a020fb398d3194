"""What a person can do from a chat. It knows nothing of the bot library."""
