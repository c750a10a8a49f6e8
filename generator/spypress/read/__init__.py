"""Read files into checked values that remember their line."""
