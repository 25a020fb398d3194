"""The story at the table: people, showing, clues, game sessions and random tables."""
