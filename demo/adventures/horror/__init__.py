"""The Fifth Ticket: four travellers find that yesterday they were five."""
