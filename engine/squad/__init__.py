"""Buying and checking a squad."""
