"""What is to be said where: noted with each action, sorted into letters, and worded as they go."""
