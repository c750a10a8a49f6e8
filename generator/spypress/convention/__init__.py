"""A room of tables: from a sign-up sheet to a night for each, and from those to print."""
