"""The rules of Horror."""
