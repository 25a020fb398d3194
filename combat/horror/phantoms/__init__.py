"""Figures that only the mad see."""
