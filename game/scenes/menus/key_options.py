"""Rebinding keys."""

from collections.abc import Mapping
from functools import partial

import pyxel

from ...input.controls import Button
from ...input.keys import DEFAULT, LAYOUTS, can_bind, key_name, rebound
from ...palette.roles import FOAM, GOLD
from ...view import text
from ..menu import Item, Layout, neighbour
from ..stage import MenuScene, Stage


class KeyOptions(MenuScene):
    layout = Layout(top=30, left=48, width=160, pitch=11, big=False)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._asking: str | None = None  # the job that waits for its key

    def items(self) -> list[Item]:
        return [
            Item("Layout", value=self._layout, adjust=self._adjust_layout),
            *(
                Item(job.capitalize(), partial(self._ask, job), partial(self._key, job))
                for job in DEFAULT
            ),
        ]

    def update(self) -> None:
        if not self._asking:
            if not self.close_on(Button.BACK):
                self.menu.update()
        elif keys := [key for key in pyxel.input_keys if can_bind(key)]:
            self._use(rebound(self.controls.keys, self._asking, keys[0]))
            self._asking = None
        elif self.controls.pressed(Button.BACK) or self.controls.click:
            self._asking = None

    def draw(self) -> None:
        self.stage.backdrop.cover_screen()
        text.panel(24, 6, 208, 202)
        text.heading(15, "Keys", FOAM)
        self.menu.draw()
        if self._asking:
            text.centred(178, f"Press the key for: {self._asking}", GOLD)
        else:
            text.centred(178, "Alone, you can use the keys of both beavers")
        text.centred(188, "Enter, Esc, Backspace and Tab never change,", text.QUIET)
        text.centred(196, "and the arrows always work in menus", text.QUIET)
        self.footer("{back}: leave it" if self._asking else "{pause}: change    {back}: back")

    def _ask(self, job: str) -> None:
        self._asking = job

    def _key(self, job: str) -> str:
        return "..." if job == self._asking else key_name(self.controls.keys[job])

    def _layout(self) -> str:
        return next(
            (name for name, keys in LAYOUTS.items() if keys == self.controls.keys), "your own"
        )

    def _adjust_layout(self, step: int) -> None:
        self._use(LAYOUTS[neighbour(list(LAYOUTS), self._layout(), step)])

    def _use(self, keys: Mapping[str, int]) -> None:
        self.controls.bind(keys)
        self.stage.store.change(lambda save: save.keys.update(keys))
