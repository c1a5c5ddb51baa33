"""Time a save's writing and a sea's playing back. bench.py runs it."""

import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from bots import Bot
from soak import BLANK_POLDER

from game.modes import Expedition, Playthrough, Table
from game.modes.playback import Playback
from game.rules.points.score import MOST_LIVES, Purse
from game.rules.tuning import Pump, Tuning
from game.rules.units import SECOND
from game.storage import Score, Store
from game.storage.autosave import Autosave
from game.system.save_places import SaveFile

SEA_TICKS = 3 * 60 * SECOND
SEAS_TIMED = (6, 10, 11, 12)
TURNS = 5


def quickest(act: Callable[[], object], between: Callable[[], object] = lambda: None) -> float:
    def timed() -> float:
        begun = time.perf_counter()
        act()
        taken = time.perf_counter() - begun
        between()
        return taken

    return min(timed() for _ in range(TURNS))


def long_sea(number: int) -> Playthrough:
    """Three minutes of it, in many short dikes: the first seed on which the bot lasts."""
    seed = 0
    while True:
        seed += 1
        tuning, polders = Tuning(fill_speed=1000, target=99), [BLANK_POLDER] * (number - 1)
        game = Playthrough(Expedition(), seed, tuning, number, Purse(MOST_LIVES), polders=polders)
        bot = Bot("careful", seed)
        while not (game.over or game.world.over):
            game.tick(bot.command(game.world))
            if game.world.ticks == SEA_TICKS:
                return game


def play_back(game: Playthrough) -> None:
    playback = Playback(game.mode, game.as_run(), Tuning(Pump(2, "pixel"), fill_speed=1))
    while not playback.done:
        playback.advance()


def writing(game: Playthrough, dailies: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        store = Store(SaveFile(Path(folder)), print)
        store.save.scores[Table("daily")] = [Score(points=day, seed=day) for day in range(dailies)]
        autosave = Autosave(store, game, easier=False)
        autosave.save()

        def write() -> None:
            game.purse.score += 1  # or there would be nothing new to write
            autosave.save(hurried=True)

        return quickest(write, between=SaveFile.wait_for_disk)


def measure_saving() -> dict[str, float]:
    games = [long_sea(number) for number in SEAS_TIMED]
    return {
        "play_back_three_minutes": max(quickest(partial(play_back, game)) for game in games),
        "write": writing(games[-1], 0),
        "write_with_1000_dailies": writing(games[-1], 1000),
    }
