"""Portraits and the pictures of things: holding one in a row, cropping it, and showing it."""
