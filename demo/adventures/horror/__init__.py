"""Horror's adventure."""
