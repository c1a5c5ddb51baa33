"""Boats moored at a jetty: one for each game that waits."""

import pyxel

from ..palette.roles import DEEP, FOAM, PAPER
from ..screen import WIDTH
from ..ui import sprites
from ..ui.layout import Box
from ..ui.sprites import Sprite
from .seascape import Seascape

BOAT, JETTY = Sprite(48, 64, 48, 64, "moorings"), Sprite(0, 176, 32, 30, "moorings")
FURLED, SET = range(2)  # the boat's frames
BERTHS = 5
HORIZON, DECK, WATERLINE = 62, 100, 124
BOB = (0, 0, 1, 1)


def berths(count: int, chosen: int) -> dict[int, Box]:
    """Where each boat in sight lies, by its number. The chosen one is always among them."""
    first = chosen - chosen % BERTHS
    numbers = range(first, min(first + BERTHS, count))
    pitch = WIDTH // BERTHS
    left, top = (WIDTH - pitch * len(numbers)) // 2, WATERLINE - BOAT.height
    return {n: Box(left + pitch * (n - first), top, pitch, BOAT.height) for n in numbers}


def draw_jetty(view: Seascape, crews: list[int], chosen: int) -> None:
    """`crews` has each game's number of players. The chosen boat has its sails set."""
    age = view.age
    view.cover_screen(horizon=HORIZON)
    for x in range(JETTY.width // 2, WIDTH, JETTY.width):
        JETTY.draw(x, DECK)
        pyxel.rect(x - 15, DECK + 15, 9 + (age // 20 + x // 32) % 2, 1, FOAM)
    for number, box in berths(len(crews), chosen).items():
        x, y = box.middle[0], box.middle[1] + BOB[(age // 16 + number) % len(BOB)]
        post = (box.right + 8) // JETTY.width * JETTY.width + 5
        pyxel.line(x + 20, y + 17, post, DECK - 12, PAPER)
        BOAT.draw(x, y, SET if number == chosen else FURLED)
        for seat, poses in enumerate((sprites.PIP, sprites.WREN)[: crews[number]]):
            if number == chosen:
                poses.down.draw(x + 9 - 19 * seat, y + 13)
        pyxel.rect(x - 20, WATERLINE - 2, 41, 3, DEEP)
        pyxel.rect(x - 22 + age // 16 % 2, WATERLINE - 3, 44, 1, FOAM)
