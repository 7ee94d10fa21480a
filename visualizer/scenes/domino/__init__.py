"""Domino tilings, as exact cover and as matching."""
