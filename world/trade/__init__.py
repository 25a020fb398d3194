"""Traders, local money, and deals between characters."""
