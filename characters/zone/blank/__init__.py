"""A Zone character to and from a spreadsheet blank."""
