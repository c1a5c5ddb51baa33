"""Setting out, or going on with a game that was left."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ...expedition.forces import FORCES, USUAL_FORCE
from ...input.controls import Button
from ...modes import Mode, Run, Voyage
from ...modes.expedition import day_of
from ...modes.playback import Playback
from ...modes.recording import read_inputs
from ...modes.restoring import mode_of
from ...palette.roles import FOAM, GOLD, PAPER
from ...rules.tuning import Tuning
from ...rules.units import SECOND, some
from ...settings.table import Settings, Values
from ...storage.autosave import give_up, take_up
from ...ui import layout, text
from ...ui.focus import Target, button
from ...ui.layout import FINGER, GAP, PAD, PAGE, Part
from ...ui.menu import Layout
from ...view.jetty import berths, draw_jetty
from ...view.readouts.results import EASIER
from ..confirm import ask
from ..stage import MenuScene, Scene, Stage
from .force_picker import ForcePicker
from .play import Play, fixed_seed, new_game

MOST_WAITING = 20
ENDED = "That game has ended in another window"
BEGUN_AGAIN = "Polder or this coast has changed since you left, so this sea begins again"
BOARD = PAGE.split_bottom(4 * FINGER + 2 * PAD)[1]
LOG, ROWS = BOARD.inset(PAD).split_right(110, GAP)


class Waiting(NamedTuple):
    """A game that can be gone on with."""

    mode: Mode
    run: Run

    @property
    def players(self) -> str:
        return some(self.run.players, "player")

    @property
    def place(self) -> str:
        mode = self.mode
        place = f"{'coast' if mode.has_medals else 'sea'} {len(self.run.route)}"
        return f"{place} of {mode.length}" if mode.length else place

    @property
    def details(self) -> str:
        mode, run = self
        if isinstance(mode, Voyage):
            return mode.coasts[len(run.route) - 1].name
        if mode.by_day:
            return day_of(run.seed)
        return f"Force {run.force}, game {run.seed}" if run.force else f"Game {run.seed}"


def waiting_games(
    stage: Stage, wanted: Callable[[Run], bool] = lambda run: True
) -> Iterator[Waiting]:
    """The last played comes first. Only those that are `wanted` have their coasts unpacked."""
    runs = filter(wanted, stage.store.save.runs.values())
    for run in sorted(runs, key=lambda run: run.window, reverse=True):
        if mode := mode_of(run, stage.coasts):
            yield Waiting(mode, run)


def set_out(
    stage: Stage, mode: Mode, seed: int | None = None, force: int = 0, ask: bool = False
) -> Scene:
    """For a mode whose seas are generated. For a fixed seed, only its games are offered.

    Its force is the one given, the one in the settings, or the usual one if the seed is fixed.
    Failing those it is the mode's own, or with `ask` the player's choice.
    """
    fixed = fixed_seed(stage, mode, seed)
    if force := force or stage.settings.force or (0 if fixed is None else USUAL_FORCE):
        mode = mode.at_force(force)

    def at_force(chosen: int) -> Scene:
        return _with_room(stage, partial(new_game, stage, mode.at_force(chosen), seed))

    def new() -> Scene:
        if ask and not force:
            return ForcePicker(stage, at_force)
        return _with_room(stage, partial(_at_given_force, stage, mode, seed))

    def is_asked_for(run: Run) -> bool:
        same_seas = mode.by_day or fixed in (None, run.seed)
        return run.mode == mode.name and same_seas and (not force or run.force == mode.force)

    return _offering(stage, partial(waiting_games, stage, is_asked_for), new)


def offer_first(stage: Stage, mode: Voyage, seed: int | None = None, number: int = 1) -> Scene:
    """For a game on drawn coasts. Those that wait on the very coast asked for are shown first."""
    fixed, table = fixed_seed(stage, mode, seed), mode.table(1)

    def is_asked_for(run: Run) -> bool:
        return run.mode == mode.name and fixed in (None, run.seed)

    def games() -> Iterator[Waiting]:
        found = waiting_games(stage, is_asked_for)
        for its, run in sorted(found, key=lambda game: len(game.run.route) != number):
            if (its.table(1), its.friend) == (table, mode.friend):
                is_same_edition = isinstance(its, Voyage) and its.coasts == mode.coasts
                yield Waiting(mode if is_same_edition else its, run)

    new = partial(_with_room, stage, partial(new_game, stage, mode, seed, number))
    return _offering(stage, games, new)


def _offering(
    stage: Stage, games: Callable[[], Iterable[Waiting]], new: Callable[[], Scene]
) -> Scene:
    stage.store.refresh()
    resume = Resume(stage, games, new)
    return resume if resume.games else new()


def _with_room(stage: Stage, new: Callable[[], Scene]) -> Scene:
    """The new game, or first the question of which waiting one it replaces."""
    if len(stage.store.save.runs) >= MOST_WAITING:
        question = MakeRoom(stage, new)
        if len(question.games) >= MOST_WAITING:
            return question
    return new()


def _at_given_force(stage: Stage, mode: Mode, seed: int | None) -> Scene:
    """One who was given a force with twists has not read about them, so they are named."""
    if twists := [FORCES[force].name for force in range(USUAL_FORCE + 1, mode.force + 1)]:
        stage.notices.add(f"Force {mode.force}: {', '.join(twists).lower()}")
    return new_game(stage, mode, seed)


class Resume(MenuScene):
    """The `games` that wait, or all of them, as moored boats. `new` starts another beside them."""

    layout = Layout.within(ROWS, FINGER)
    question = "Give this one up?"

    def __init__(
        self,
        stage: Stage,
        games: Callable[[], Iterable[Waiting]] | None = None,
        new: Callable[[], Scene] | None = None,
    ) -> None:
        super().__init__(stage)
        self._games, self._new = games or partial(waiting_games, stage), new
        self._list()

    @property
    def shown(self) -> Waiting:
        return self.games[self._index]

    def targets(self) -> list[Target]:
        boats = [
            Target(f"boat-{n + 1}", choose=partial(self._show, n), box=box, pointer_only=True)
            for n, box in berths(len(self.games), self._index).items()
        ]
        return [*super().targets(), *boats]

    def items(self) -> list[Target]:
        mode, run = self.shown
        items = [button("Go on", self._go_on)]
        if len(self.games) > 1:
            items.append(Target("another-game", "Another game", adjust=self._turn, sideways=True))
        if self._new:
            stale = mode.by_day and mode.fixed_seed() != run.seed
            label = "Today's sea" if stale else "Start a new one"
            items.append(button(label, partial(self._start, self._new)))
        return [*items, button("Give it up", self._ask)]

    def draw(self) -> None:
        draw_jetty(self.stage.backdrop, [game.run.players for game in self.games], self._index)
        name = self._heading()
        layout.dialog(name, layout.box_for(name)._replace(y=PAGE.y))
        layout.panel(BOARD)
        self._draw_log()
        self.menu.draw()
        self.footer("{build}: choose    {back}: back")

    def _heading(self) -> list[Part]:
        return [layout.title(text.fit(self.shown.mode.caption, layout.WIDEST, bold=True), GOLD)]

    def _draw_log(self) -> None:
        game, count = self.shown, len(self.games)
        run = game.run
        lines = (
            f"Waiting game {self._index + 1} of {count}" if count > 1 else "Your game is waiting",
            f"{game.players}, {game.place}",
            game.details,
            f"Score {run.score}{EASIER if run.easier else ''}",
            "1 life left" if run.lives == 1 else f"{run.lives} lives left",
        )
        for number, (line, row) in enumerate(zip(lines, LOG.rows(len(lines)), strict=True)):
            text.write(row.x, row.text_y, text.fit(line, row.width), PAPER if number else FOAM)

    def _show(self, index: int) -> None:
        self._index = index

    def _list(self) -> None:
        self.games = [*self._games()]
        self._index = self.cursor.row = 0

    def _turn(self, step: int) -> None:
        self._index = (self._index + step) % len(self.games)

    def _go_on(self) -> None:
        self.stage.close(wipe=False)
        go_on(self.stage, self.shown)

    def _start(self, new: Callable[[], Scene]) -> None:
        self.stage.close(then=new())

    def _ask(self) -> None:
        ask(self.stage, self.question, self._give_up)

    def _give_up(self) -> None:
        """Unless it has been played on since it was shown: then it is shown again."""
        stage, run = self.stage, self.shown.run
        stage.store.refresh()
        if unchanged := stage.store.save.runs.get(run.played, run) == run:
            give_up(stage.store, run.played)
        else:
            stage.notices.add("That game has gone on in another window, so it is kept")
        self._list()
        self._after_asking(unchanged)

    def _after_asking(self, ended: bool) -> None:
        if not self.games:
            self.stage.close()


class MakeRoom(Resume):
    """Too many games wait, so one must end before another begins. The stalest is shown first."""

    question = "End it? Its score stays"

    def __init__(self, stage: Stage, new: Callable[[], Scene]) -> None:
        super().__init__(stage, lambda: reversed([*waiting_games(stage)]))
        self._then = new

    def items(self) -> list[Target]:
        return [
            Target("another-game", "Another game", adjust=self._turn, sideways=True),
            button("End this one", self._ask),
        ]

    def _heading(self) -> list[Part]:
        why = f"{len(self.games)} games wait. End one to start another"
        return [layout.centred(why), *super()._heading()]

    def _after_asking(self, ended: bool) -> None:
        if ended or len(self.games) < MOST_WAITING:
            self._start(self._then)


def go_on(stage: Stage, game: Waiting) -> None:
    """From the save as it is now, however long ago the game was shown."""
    from .chart import Chart  # which offers waiting games itself

    mode, run = game.mode, take_up(stage.store, game.run.played)
    if not run:
        stage.notices.add(ENDED)
        return
    if isinstance(mode, Voyage) and mode.home == Voyage.home and not isinstance(stage.scene, Chart):
        stage.open(Chart(stage, mode=None if mode.friend else mode), wipe=False)
    stage.live.begin_game(run.rules or _earlier_rules(run, stage.settings), run.guest)
    stage.open(CatchingUp(stage, mode, run), wipe=False)
    stage.scene.update()


def _earlier_rules(run: Run, today: Settings) -> Values:
    """For a run that was saved without its rules: all that it shows of them.

    Today's settings give the rest, but never make a run on full rules easier.
    """
    rules: Values = {"players": run.players}
    if not run.easier:
        rules["lives"] = min(today.lives, Tuning.lives)
        rules["target"] = max(today.target, Tuning.target)
        rules["game_speed"] = max(today.game_speed, Settings.game_speed)
    if run.sea:
        rules["target"] = run.sea.target
        with suppress(ValueError, IndexError):  # it is damaged, or nothing has moved yet
            leak = read_inputs(run.sea.inputs, run.players)[-1].leak
            rules |= {"leaky": bool(leak), **(leak._asdict() if leak else {})}
    return rules


class CatchingUp(Scene):
    """It is seen only when a sea has gone on for minutes."""

    holds_a_game = True

    def __init__(self, stage: Stage, mode: Mode, run: Run) -> None:
        super().__init__(stage)
        self._run, self._playback = run, Playback(mode, run, stage.settings.tuning)

    def update(self) -> None:
        stage, playback = self.stage, self._playback
        if self.close_on(Button.BACK):
            return
        playback.advance()
        if playback.done:
            play = Play(stage, playback.game, self._run)
            stage.close(then=play)
            play.go_on()
            if playback.begun_again:
                stage.notices.add(BEGUN_AGAIN)

    def draw(self) -> None:
        self.stage.backdrop.cover_screen()
        seconds = self._playback.game.world.ticks // SECOND
        layout.dialog([layout.title(f"Catching up {text.clock(seconds)}")])
        self.footer("{back}: back")
