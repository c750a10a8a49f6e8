"""Draw an architect's plan from a grid of letters."""
