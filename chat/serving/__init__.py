"""The thread that talks to Telegram and Discord."""
