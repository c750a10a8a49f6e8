"""Bytes in; checked values that remember their line out."""
