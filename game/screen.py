"""The screen's size in pixels: the field, with the status strip under it."""

from .rules.units import COLUMNS, ROWS, TILE

WIDTH, FIELD_HEIGHT = COLUMNS * TILE, ROWS * TILE
HEIGHT = FIELD_HEIGHT + 2 * TILE
MIDDLE = WIDTH // 2
