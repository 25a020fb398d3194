"""The map, travel, encounters, factions, traders, quests, notes and search."""
