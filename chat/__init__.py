"""Telegram and Discord."""
