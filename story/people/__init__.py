"""People of the world, and their ties."""
