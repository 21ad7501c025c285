"""The two grid problems, and all that knows of grids, fractions and lessons."""
