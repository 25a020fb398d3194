"""Zone: survival among anomalies. Table numbers are those of the rulebook."""
