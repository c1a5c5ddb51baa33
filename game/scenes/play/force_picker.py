"""Choosing an Expedition's wind force."""

from functools import partial

from ...expedition.forces import FORCES, TOP_FORCE, USUAL_FORCE, force_in_words, highest_open
from ...modes import Mode
from ...palette.roles import GOLD
from ...ui import layout, text
from ...ui.focus import Target
from ...ui.layout import Part
from ..dialog import Dialog
from ..stage import Scene, Stage
from .play import new_game

WIDTH, TWIST_LINES = 200, 2


def new_run(stage: Stage, mode: Mode, seed: int | None) -> Scene:
    """One who was given a force with twists has not read about them, so they are named."""
    if twists := [FORCES[force].name for force in range(USUAL_FORCE + 1, mode.force + 1)]:
        stage.notices.add(f"Force {mode.force}: {', '.join(twists).lower()}")
    return new_game(stage, mode, seed)


class ForcePicker(Dialog):
    """It lists those that are open, and starts on the first that is still to be won."""

    def __init__(self, stage: Stage, mode: Mode, seed: int | None) -> None:
        super().__init__(stage)
        self._mode, self._seed = mode, seed
        won = stage.store.save.force_won
        self._open = list(FORCES)[: highest_open(won)]
        self.cursor.row = max(0, min(won, TOP_FORCE - 1))

    def above(self) -> list[Part]:
        return [layout.title("How hard does it blow?")]

    def items(self) -> list[Target]:
        return [
            Target(f"force-{force}", force_in_words(force), partial(self._start, force))
            for force in self._open
        ]

    def below(self) -> list[Part]:
        """Of one size for every force, so that no row moves from under the pointer."""
        force, last = self._open[self.cursor.row], self._open[-1]
        twist = FORCES[force].twist
        if force > USUAL_FORCE:
            twist = f"Force {force - 1}, and: {twist}"
        about = layout.centred(twist, room=WIDTH)._replace(
            width=WIDTH, height=TWIST_LINES * text.LINE
        )
        parts = [layout.gap(), about, layout.centred(f"Pays {FORCES[force].pay}%", GOLD)]
        if last < TOP_FORCE:
            parts.append(layout.centred(f"Win force {last} to open force {last + 1}", text.QUIET))
        return parts

    def draw(self) -> None:
        self.stage.backdrop.cover_screen()
        self.draw_dialog()
        self.footer("{build}: set out    {back}: back")

    def _start(self, force: int) -> None:
        self.stage.close(then=new_game(self.stage, self._mode.at_force(force), self._seed))
