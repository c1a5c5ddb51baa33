"""The picture at the end of a game: a flood, an evening at the lodge, or a country in bloom."""

from enum import Enum, auto

import pyxel

from ..palette.roles import CRAB, GOLD, JELLY, PAPER, PIKE, PUFFER
from ..resources.in_use import from_art
from ..rules.units import ONE, sine
from ..screen import HEIGHT, WIDTH
from ..ui import sprites
from ..ui.sprites import Sprite
from .cast.strokes import eel_parts
from .scenery.effects import draw_rain

ART = "wins"
DROWNED_MILL, LODGE, FARM = (Sprite(u, v, 128, 128, ART) for u, v in ((0, 0), (128, 0), (0, 128)))
SAD, WAVING, CHEERING = (Sprite(u, 128, 40, 40, ART) for u in (128, 168, 208))
RAFT, BOAT = Sprite(128, 168, 60, 14, ART), Sprite(192, 168, 64, 46, ART)
CLOUD, TULIP = Sprite(128, 186, 56, 18, ART), Sprite(160, 216, 10, 16, ART)
FLOWERS = (CRAB, GOLD, JELLY, PUFFER)  # the frames of TULIP
BUNTING = Sprite(0, 200, WIDTH // 2, 20, "props")  # in its second frame it sways
NEAR_BEDS = 124  # the height from which tulips are single flowers
WEST = 4  # the frame of an eel's head that looks left


class Outcome(Enum):
    LOST = auto()
    STOPPED = auto()  # by choice, with lives left
    FINISHED = auto()


# Each one's sky and ground, the colour of its clouds, and what stands on it, at what height.
SCENES = {
    Outcome.LOST: (Sprite(0, 0, WIDTH, HEIGHT, ("farewells", 0)), PIKE, DROWNED_MILL, 10),
    Outcome.STOPPED: (Sprite(0, 0, WIDTH, HEIGHT, ("farewells", 1)), PAPER, LODGE, 10),
    Outcome.FINISHED: (Sprite(0, 0, WIDTH, HEIGHT, ("farewells", 2)), PAPER, FARM, 0),
}


def draw_farewell(outcome: Outcome, age: int, calm: bool) -> None:
    pyxel.blt(0, 0, _backdrop(outcome), 0, 0, WIDTH, HEIGHT)
    bob = 0 if calm else 2 * sine(2 * age) // ONE
    if outcome is Outcome.LOST:
        joints = [(216 - 3 * n, 120 + 3 * sine(24 * n + age) // ONE) for n in range(16)]
        for sprite, x, y, frame in eel_parts(joints, WEST):
            sprite.draw(x, y, frame)
        RAFT.draw(84, 129 + bob)
        SAD.draw(84, 106 + bob)
        if not calm:
            draw_rain(age)
    elif outcome is Outcome.STOPPED:
        for puff in range(4):
            risen = (age // 4 + 9 * puff) % 36
            pyxel.circ(18 + risen // 3, 52 - risen, 1 + risen // 12, PAPER)
        BOAT.draw(160, 112 + bob // 2)
        WAVING.draw(86, 101)
    else:
        CHEERING.draw(82, 118 - (0 if calm else sprites.HOP[age // 8 % len(sprites.HOP)]))
        for x in (0, BUNTING.width):
            BUNTING.draw_at(x, 0, bob > 0)


@from_art()
def _backdrop(outcome: Outcome) -> pyxel.Image:
    ground, clouds, building, top = SCENES[outcome]
    image = ground.copy()
    image.pal(PAPER, clouds)
    for x, y in ((52, 14), (-22, 30), (216, 58), (150, -4)):
        CLOUD.stamp(image, x, y)
    image.pal()
    if outcome is Outcome.FINISHED:
        for bed, y in enumerate(range(NEAR_BEDS, HEIGHT, TULIP.height - 4)):
            for x in range(-(bed % 2) * 5, WIDTH, TULIP.width):
                TULIP.stamp(image, x, y, bed % len(FLOWERS))
    building.stamp(image, 0, top)
    return image
