"""Draws the world. It reads the rules and never changes them."""
