"""Covering a board with L-shaped trominoes."""
