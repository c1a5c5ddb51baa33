"""Record the title's demos again. A test fails when a change to the rules has outdated them."""

from itertools import count

from bots import Bot
from runner import on_coast, play_sea

from game.coasts import read_coasts, to_code
from game.resources import bundled
from game.rules.sea.coast import Coast
from game.rules.units import SECOND
from game.scenes.demo import DEMOS

SHOWN = 3, 5, 7, 2, 4, 6  # coasts of the Voyage. The later ones would give too much away
LENGTHS = range(15 * SECOND, 60 * SECOND)


def recorded(coast: Coast) -> str:
    """The bold bot's first game on it that is won unharmed, and is neither short nor long."""
    for seed in count(1):
        game = on_coast(coast, seed)
        sea = play_sea(game, Bot("bold", seed))
        if sea.won and not sea.deaths and sea.ticks in LENGTHS:
            break
    return f"{to_code(coast)} {seed} {game.recorder}\n"


if __name__ == "__main__":
    coasts = read_coasts(bundled("resources.pyxres"))
    DEMOS.write_text("".join(recorded(coasts[number - 1]) for number in SHOWN), "ascii")
