"""Playing by post: writing in character, and the rolls that the GM asks for."""
