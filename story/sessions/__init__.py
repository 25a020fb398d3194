"""Game sessions: the date, the plan and the recap."""
