"""Setting up the bot, and linking people, groups and webhooks."""
