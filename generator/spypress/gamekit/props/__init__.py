"""Things to hand across the table: their kinds, and how each becomes pieces to print."""
