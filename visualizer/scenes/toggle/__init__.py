"""Flip Game and the refrigerator: two scenes on one kind of puzzle."""
