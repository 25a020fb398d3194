"""How large a fight may grow."""

MOST_AT_ONCE = 50  # creatures of one kind, added together
