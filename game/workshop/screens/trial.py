"""Trying a coast from the editor. Nothing is saved or taught, and one press returns."""

import random

from ...input.controls import Button
from ...modes import OneCoast, Playthrough
from ...rules.sea.coast import Coast
from ...rules.units import SECOND
from ...rules.world import State
from ...scenes.live_sea import LiveSea
from ...scenes.stage import Scene, Stage
from ...screen import FIELD_HEIGHT, MIDDLE
from ...ui import text
from ...ui.layout import Box

LINGER = 2 * SECOND
WAY_BACK = "{pause}: back to the editor"


class Trial(Scene):
    shows_pointer = False

    def __init__(self, stage: Stage, coast: Coast) -> None:
        super().__init__(stage)
        self.game = Playthrough(OneCoast(coast), random.getrandbits(32), stage.settings.tuning)
        self.view = LiveSea(stage, self.game.world)
        self.show_stack = False
        self._over_for = 0
        self._opening = bool(coast.hint)  # as in a game, the sea waits while the hint is up

    def enter(self) -> None:
        self.controls.stop()

    def interrupt(self) -> None:
        self.stage.close()

    def update(self) -> None:
        controls, settings, world = self.controls, self.stage.settings, self.game.world
        if controls.pausing:
            self.interrupt()
            return
        self.show_stack ^= controls.pressed(Button.EXTRA)
        if self._opening:
            held = controls.commands(world.beavers, settings.auto_build)
            begun = controls.click or controls.pressed(Button.BUILD) or any(c.move for c in held)
            self._opening = not begun
        if not self._opening:
            self.view.play(self.game.tick)
        self.view.update(world.coast.hint if self._opening else "")
        self._over_for += world.over
        if self._over_for > LINGER:
            self._report()

    def hints(self) -> list[Box]:
        return [*self.view.labels.hint_boxes]

    def draw(self) -> None:
        self.view.show(self.show_stack)
        if self._opening:
            return
        near_top = any(beaver.place[1] < FIELD_HEIGHT // 4 for beaver in self.game.world.beavers)
        y = FIELD_HEIGHT - text.LINE if near_top else text.TAG_MARGIN
        text.tag(MIDDLE, y, self.controls.say(WAY_BACK))

    def _report(self) -> None:
        world = self.game.world
        how = "won" if world.state is State.WON else "lost"
        time = text.clock(world.ticks // SECOND)
        self.stage.notices.add(
            f"You {how} in {time}, at {world.percent}%, with {world.dikes} dikes"
        )
        self.stage.close()
