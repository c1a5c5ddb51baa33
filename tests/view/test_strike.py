"""A mill that begins to turn is seen to strike the Waterwolf."""

import pyxel
from driver import start_pyxel

from game.palette.roles import FOAM, SEA
from game.rules.chance import Chance
from game.rules.creatures.waterwolf import STRUCK, Waterwolf
from game.view.cast import waterwolf


def test_the_blow_crosses_the_water_from_the_mill_to_the_wolf_and_is_gone():
    start_pyxel()
    wolf, crossed = Waterwolf(200, 100, Chance(1)), []
    wolf.struck_by = 40, 100
    for wolf.struck in range(STRUCK, -1, -1):
        pyxel.cls(SEA)
        waterwolf.draw(wolf)
        crossed.append([pyxel.pget(x, 100) == FOAM for x in (60, 160)])
    near, far = (seen.index(True) for seen in zip(*crossed, strict=True))
    assert (0 < near < far, crossed[-1]) == (True, [False, False])
