"""Read xlsx, ods and xls files as their programs show them. `sheets` is the way in."""
