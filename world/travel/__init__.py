"""Journeys across the map."""
