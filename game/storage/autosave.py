"""Keeping one game saved as it goes, so that no way of leaving it loses or undoes anything."""

from collections.abc import Mapping
from dataclasses import replace

from ..modes import Playthrough, Run, Table
from ..modes.locks import ahead
from ..modes.tables import for_players
from ..modes.versions import SCORING
from ..rules.units import SECOND
from .save import Record, Save, Score, now
from .store import Store

SAVE_EVERY = 2 * SECOND - 10  # frames


def take_up(store: Store, played: str) -> Run | None:
    """Claim a saved run, so that no other window can change it. Returns None if it has ended."""
    window = now()

    def take(save: Save) -> None:
        if run := save.runs.get(played):
            save.runs[played] = replace(run, window=window)

    store.change(take)
    return store.save.runs.get(played)


def give_up(store: Store, played: str) -> None:
    """End a saved run. Its score stays in the table."""
    store.change(lambda save: save.end(played))


class Autosave:
    """`run` is the saved run that the game goes on from, once it has been taken up.

    A new game is kept from the moment that something has been played in it.
    """

    def __init__(
        self, store: Store, game: Playthrough, easier: bool, run: Run | None = None
    ) -> None:
        self.table = game.mode.table(game.players)
        if run and run.table:
            self.table = game.mode.table_after(Table.of(run.table))
        self.is_ahead = False  # its coast is still locked on the chart
        self.easier = easier or bool(run and run.easier)  # at any time in the game
        self.ousted = False  # another window has taken the run up, or has ended it
        self._store, self._game = store, game
        self._played, self._window = (run.played, run.window) if run else (now(),) * 2
        self._scoring = run.scoring if run else SCORING
        self._reached = self._reached_before(run) if run else 0
        self._kept = bool(run)  # it is in the save, or has been
        self._ended = False
        self._rules: dict[str, object] = {}
        self._guest: dict[str, object] = {}
        self._saved_state: object = None
        self._saved_at = game.number, game.world.ticks
        self._saved_points, self._frames = self.score.points, 0

    @property
    def score(self) -> Score:
        game = self._game
        return Score(
            initials=self._initials_in(self._store.save),
            points=max(game.score, self._reached),
            level=game.number,
            seed=game.seed,
            easier=self.easier,
            played=self._played,
            rules=self._scoring,
        )

    @property
    def rank(self) -> int:
        return self._store.save.rank(self.table, self.score)

    def note_settings(self, rules: Mapping[str, object], guest: Mapping[str, object]) -> None:
        """Remember the game's rules and its invitation's settings, for the next save."""
        self._rules, self._guest = dict(rules), dict(guest)

    def follow(self) -> None:
        """Call once a frame.

        Wins, losses and choices are saved at once, and moves within two seconds.
        """
        self._frames += 1
        moved = (self._game.number, self._game.world.ticks) != self._saved_at
        if self._saved_state != self._urgent_state() or (moved and self._frames >= SAVE_EVERY):
            self.save(hurried=not self._game.over)

    def save(self, final: bool = False, hurried: bool = False) -> None:
        """`final` says that the game is at an end, so its score can change no more."""
        game, score, holds_run = self._game, self.score, not self._ended
        self._kept |= game.played or bool(score.points)
        # A merge keeps the copy that went further and the higher score, so only those go apart.
        at = game.number, game.world.ticks
        went_on = at >= self._saved_at and score.points >= self._saved_points
        apart = hurried and went_on and (at, score.points) != (self._saved_at, self._saved_points)
        self._saved_state, self._frames = self._urgent_state(), 0
        self._saved_at, self._saved_points = at, score.points
        self._ended |= final or game.over
        if self.ousted or not self._kept:
            return
        run = None if self._ended else self._run()
        win, finds = self._win(), self._finds()
        is_ahead = self.is_ahead
        force_won = game.mode.force if game.at_last_sea and game.world.won_at else 0

        def keep(save: Save) -> None:
            if holds_run:
                held = save.runs.get(score.played)
                self.ousted |= held.window != self._window if held else score.played in save.ended
                if self.ousted:
                    return
                if run:
                    save.runs[score.played] = run
                else:
                    save.end(score.played)
            if score.points:
                initials = self._initials_in(save) or score.initials
                save.put_score(self.table, replace(score, initials=initials), final)
                save.last_table = self.table.key
                if self.table.coasts:
                    save.titles[self.table.coasts] = game.mode.table_title
            save.win_force(force_won, score.easier)
            save.finds |= finds
            if win:
                coast, medals, record = win
                save.add_medals(ahead(coast) if is_ahead else coast, medals, score.easier)
                if not score.easier:
                    save.put_record(coast, record)

        self._store.change(keep, (score.played, holds_run, win, *finds), hurried, apart)

    def _initials_in(self, save: Save) -> str:
        """The initials already on this game's score, which can be signed before the game ends."""
        entries = save.scores.get(self.table, [])
        return next((score.initials for score in entries if score.played == self._played), "")

    def _urgent_state(self) -> object:
        """The state that is saved as soon as it changes."""
        game, world = self._game, self._game.world
        sea = world.deaths, world.stayed, world.over
        played = self._kept or game.played
        return played, game.purse.score, game.number, game.crossing, game.over, self.easier, sea

    def _run(self) -> Run:
        return replace(
            self._game.as_run(),
            easier=self.easier,
            played=self._played,
            scoring=self._scoring,
            reached=self._reached,
            window=self._window,
            table=self.table.key,
            rules=self._rules,
            guest=self._guest,
        )

    def _reached_before(self, run: Run) -> int:
        """If a sea has had to be begun again, the points that it had brought stay in the table."""
        entries = self._store.save.scores.get(self.table, [])
        entered = max((s.points for s in entries if s.played == run.played), default=0)
        return entered if entered > self._game.purse.score else run.reached

    def _finds(self) -> dict[str, str]:
        """This coast's find, once it is raised. The sea need not be won."""
        mode, world = self._game.mode, self._game.world
        if not (mode.has_medals and world.find and world.find.raised):
            return {}
        return {mode.saved_name(world.coast): world.find.kind}

    def _win(self) -> tuple[str, int, Record] | None:
        """A coast's saved name, and the medals and the record that have just been won on it."""
        game, world = self._game, self._game.world
        if not (game.mode.has_medals and world.over and world.won_at):
            return None
        coast = game.mode.saved_name(world.coast) + for_players(game.players)
        return coast, game.medals, Record(world.scoring.points, world.won_at)
