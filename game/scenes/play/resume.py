"""Setting out, or going on with a run that was left."""

from collections.abc import Callable
from functools import partial

from ...expedition.forces import USUAL_FORCE
from ...input.controls import Button
from ...modes import Mode, Run
from ...modes.expedition import day_of
from ...modes.playback import Playback
from ...rules.units import SECOND
from ...storage.autosave import give_up, take_up
from ...view import layout, text
from ...view.layout import Part
from ..confirm import Confirm
from ..dialog import Dialog
from ..menu import Item
from ..stage import Scene, Stage
from .force_picker import ForcePicker, new_run
from .play import Play, fixed_seed

ENDED = "That run has ended in another window"
BEGUN_AGAIN = "This run was saved by another version of Polder, so this sea begins again"


def set_out(
    stage: Stage, mode: Mode, seed: int | None = None, force: int = 0, ask: bool = False
) -> Scene:
    """A new game, unless there is one to go on with.

    Its force is the one given, the one in the settings, or the usual one if the seed is fixed.
    Failing those it is the mode's own, or with `ask` the player's choice.
    """
    stage.store.refresh()
    seeded = fixed_seed(stage, mode, seed) is not None
    if force := force or stage.live.standing_force or (USUAL_FORCE if seeded else 0):
        mode = mode.at_force(force)
    new = partial(ForcePicker if ask and not force else new_run, stage, mode, seed)
    runs = [run for run in waiting_runs(stage, mode, seed) if not force or run.force == mode.force]
    if runs:
        return Resume(stage, mode, runs, new, partial(set_out, stage, mode, seed, force, ask))
    return new()


def waiting_runs(stage: Stage, mode: Mode, seed: int | None) -> list[Run]:
    """The last played comes first. A player who asks for a seed is offered only its runs."""
    wanted = None if mode.by_day else fixed_seed(stage, mode, seed)
    runs = [
        run
        for run in stage.store.save.runs.values()
        if (run.mode, run.players) == (mode.name, stage.settings.players)
        and wanted in (None, run.seed)
    ]
    return sorted(runs, key=lambda run: run.window, reverse=True)


def run_in_words(mode: Mode, run: Run) -> str:
    seed = day_of(run.seed) if mode.by_day else f"force {run.force}, seed {run.seed}"
    return f"Sea {len(run.route)} of {mode.length}, {seed}"


class Resume(Dialog):
    """No run is given up unless the player has said so."""

    def __init__(
        self,
        stage: Stage,
        mode: Mode,
        runs: list[Run],
        new: Callable[[], Scene],
        afresh: Callable[[], Scene],
    ) -> None:
        super().__init__(stage)
        self._mode, self._runs, self._new, self._afresh = mode, runs, new, afresh
        self._shown = 0

    @property
    def run(self) -> Run:
        return self._runs[self._shown]

    def above(self) -> list[Part]:
        which = f"Run {self._shown + 1} of {len(self._runs)}" if len(self._runs) > 1 else ""
        return [
            layout.title(f"{self._mode.title} under way"),
            layout.centred(which, text.QUIET),
            layout.centred(run_in_words(self._mode, self.run)),
            layout.centred(f"Score {self.run.score}, lives {self.run.lives}"),
            layout.gap(),
        ]

    def items(self) -> list[Item]:
        items = [Item("Go on", self._go_on)]
        if len(self._runs) > 1:
            items.append(Item("Another run", adjust=self._turn))
        today = self._mode.set_seed()
        if today is None or today == self.run.seed:
            return [*items, Item("Start a new one", self._ask)]
        if all(run.seed != today for run in self._runs):
            items.append(Item("Today's sea", self._start))
        return [*items, Item("Give it up", self._ask)]

    def draw(self) -> None:
        self.stage.backdrop.cover_screen()
        self.draw_dialog()
        self.footer("{build}: choose    {back}: back")

    def _turn(self, step: int) -> None:
        self._shown = (self._shown + step) % len(self._runs)

    def _go_on(self) -> None:
        self.stage.close(wipe=False)
        go_on(self.stage, self._mode, self.run.played)

    def _start(self) -> None:
        self.stage.close(then=self._new())

    def _ask(self) -> None:
        self.stage.open(
            Confirm(self.stage, "Give this one up?", self._give_up, self.draw), wipe=False
        )

    def _give_up(self) -> None:
        """Unless it has been played on since it was shown: then it is shown again."""
        stage, run = self.stage, self.run
        stage.store.refresh()
        unchanged = stage.store.save.runs.get(run.played, run) == run
        if unchanged:
            give_up(stage.store, run.played)
        else:
            stage.notices.add("That run has gone on in another window, so it is kept")
        if unchanged and self._mode.set_seed() in (None, run.seed):
            self._start()
        else:
            stage.close(then=self._afresh())


def go_on(stage: Stage, mode: Mode, played: str) -> None:
    """From the save as it is now, however long ago the run was shown."""
    if run := take_up(stage.store, played):
        stage.open(CatchingUp(stage, mode, run), wipe=False)
        stage.scene.update()
    else:
        stage.notices.add(ENDED)


class CatchingUp(Scene):
    """It is seen only when a sea has gone on for minutes."""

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
