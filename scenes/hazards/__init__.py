"""Anomalies, hot spots, traps and horrors that lie on a scene's cells."""
