"""The rules core: exact arithmetic on immutable values, with no input or output."""
