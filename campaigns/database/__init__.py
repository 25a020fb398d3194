"""What is said to the database without Django's ORM."""
