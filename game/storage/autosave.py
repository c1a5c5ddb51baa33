"""Keeping one game's results saved as it goes, so that no way of leaving it loses them."""

from copy import deepcopy
from datetime import UTC, datetime

from ..coasts.stock import is_stock, saved_name
from ..expedition import Expedition, Run
from ..rules.game import Game
from .save import Record, Save, Score
from .store import Store

FIRST_INITIALS = "PIP"
EDITED = "edited-"  # before the name of a table for coasts that are not Polder's own


def for_players(players: int) -> str:
    """What follows the name of a table or a record."""
    return "" if players == 1 else "-for-two"


class Autosave:
    def __init__(self, store: Store, game: Game, easier: bool) -> None:
        self.easier = easier  # whether the rules have been easier at any time in the game
        stock = all(map(is_stock, game.mode.coasts))
        self.table = EDITED * (not stock) + game.mode.name + for_players(len(game.world.beavers))
        earlier = [score for table in store.save.scores.values() for score in table]
        latest = max(earlier, key=lambda score: score.played, default=None)
        self.initials = latest.initials if latest else FIRST_INITIALS
        self._store, self._game = store, game
        self._played = datetime.now(UTC).isoformat(timespec="microseconds")
        self._written: Score | None = None
        self._run_written: Run | None = None
        if isinstance(game, Expedition) and game.run.played:  # it is being resumed
            self.easier |= game.run.easier
            self._played = game.run.played

    @property
    def score(self) -> Score:
        game = self._game
        points = game.purse.score
        return Score(self.initials, points, game.number, game.seed, self.easier, self._played)

    @property
    def rank(self) -> int:
        """From 1, or 0 if the score is not good enough to be kept."""
        rivals = self._store.save.rivals(self.table, self.score)
        return rivals.index(self.score) + 1 if self.score in rivals else 0

    def record_score(self) -> None:
        """It writes only when something has changed."""
        table, score = self.table, self.score
        if score.points and score != self._written:
            self._written = score
            self._store.change(lambda save: save.put_score(table, score))

    def record_run(self) -> None:
        """An Expedition is kept until it is lost or finished."""
        game, table = self._game, self.table
        if not isinstance(game, Expedition):
            return
        game.take_stock()
        game.run.easier, game.run.played = self.easier, self._played
        if game.run != self._run_written:
            run = self._run_written = deepcopy(game.run)
            if run.is_whole:
                self._store.change(lambda save: save.runs.update({table: run}))
            else:
                self._store.change(lambda save: save.runs.pop(table, None))

    def record_win(self) -> None:
        game, easier = self._game, self.easier
        if not game.mode.coasts:
            return
        name, medals = saved_name(game.world.level), game.medals
        record = Record(game.world.scoring.points, game.world.won_at)

        def keep(save: Save) -> None:
            save.add_medals(name, medals, easier)
            if not easier:
                save.put_record(name + for_players(len(game.world.beavers)), record)

        self._store.change(keep)
