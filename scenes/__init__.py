"""Where the party is: scenes, their walls, doors and lights, tokens, and what each character has seen."""
