"""The pictures of the chart and the crossing."""

from ..ui.sprites import Sprite


def _art(u: int, v: int, width: int, height: int) -> Sprite:
    return Sprite(u, v, width, height, "chart")


BOAT = _art(0, 80, 34, 22)  # two frames
TREE, HOUSE, CHURCH = _art(56, 0, 9, 9), _art(66, 0, 10, 8), _art(78, 0, 12, 11)
PINE, MARRAM, DUNE = _art(92, 0, 7, 9), _art(100, 0, 9, 6), _art(110, 0, 14, 6)
BUOY, ARROW = _art(126, 0, 8, 8), _art(156, 0, 8, 13)
WAVE, COMPASS = _art(166, 0, 11, 4), _art(180, 0, 23, 23)
STERN, SIDE, BOW = _art(0, 32, 27, 24), _art(33, 32, 14, 24), _art(65, 32, 31, 24)
SAIL, JETTY = _art(100, 32, 26, 42), _art(130, 32, 46, 8)
