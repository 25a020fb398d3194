"""Zone's adventure."""
