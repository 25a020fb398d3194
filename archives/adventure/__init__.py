"""Adventures: a campaign's preparation as a file, and bringing it into another campaign."""
