"""Plays some whole levels with the bots, and sums up their final state. It needs no Pyxel."""

import json
import zlib

from game.bot import Bot
from game.expedition import SEAS, make_sea
from game.resources import bundled, read_coasts
from game.rules.game import Game, Mode
from game.rules.tuning import Rig, Tuning


def final_states():
    voyage = Mode("voyage", read_coasts(bundled("resources.pyxres")))
    states = []
    for mode, number, style, tuning in (
        (Mode("open-sea"), 3, "walls", Tuning()),
        (voyage, 7, "careful", Tuning(Rig(paint="wipe"))),
        (voyage, 12, "bold", Tuning(Rig(16, "pixel"), fill_speed=1000)),
    ):
        game, bot = Game(mode, 11, tuning, number), Bot(style, 11)
        world = game.world
        while not world.over:
            world.tick(bot.command(world))
        swimmers = [[swimmer.x, swimmer.y] for swimmer in world.swimmers]
        cells = zlib.crc32(world.field.cells)
        states.append([world.ticks, vars(game.purse), world.chance.state, swimmers, cells])
    seas = [make_sea(seed, number, True) for seed in range(4) for number in range(1, SEAS + 1)]
    return json.dumps([[*state, zlib.crc32(repr(seas).encode())] for state in states])
