"""Rebinding keys."""

from collections.abc import Mapping
from functools import partial

import pyxel

from ...input.controls import Button
from ...input.keys import ARROWS, DEFAULT, LATIN_LAYOUTS, LAYOUTS, can_bind, rebound
from ...ui.focus import Target, button, id_of
from ...ui.menu import Layout, neighbour
from ...view import places
from ..confirm import ask
from ..stage import Stage
from .option_page import BODY, TIGHT_ROW, YOUR_OWN, OptionPage

FIXED = "Enter, Esc, Backspace and Tab never change"
ABOUT = {
    "pip": "Alone, you can use the keys of both beavers. The arrows always work in menus",
    "wren": "Wren is the second player. Alone, you can use these keys too",
    "back": "Esc and Backspace always go back too",
    "stack": "Shows the fill's stack and seeds. So does Tab",
}
ON_AN_ARROW = {
    "pip build": "It builds in play. In a menu an arrow only moves, so {build} chooses",
    "wren build": "It builds in play. In a menu an arrow only moves, so {build} chooses",
    "back": "An arrow cannot do this job. Use Esc or Backspace",
    "stack": "An arrow cannot do this job. Use Tab",
}


class KeyOptions(OptionPage):
    title = "Keys"
    emblem = places.KEYS
    layout = Layout.within(BODY, TIGHT_ROW, big=False)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._asking: str | None = None  # the job that waits for its key
        self._swapped: tuple[str, str] | None = None  # the job that took a key, and from which
        self._layouts = LATIN_LAYOUTS if stage.host.has_latin_keys else LAYOUTS

    def items(self) -> list[Target]:
        about = "The same places on another kind of keyboard"
        if self.stage.host.has_latin_keys:
            about += ". On a Russian one, choose QWERTY"
        jobs = [
            Target(
                id_of(job),
                job.capitalize(),
                partial(self._ask, job),
                partial(self._key, job),
                help=self._about(job),
            )
            for job in DEFAULT
        ]
        return [
            Target("layout", "Layout", value=self._layout, adjust=self._adjust_layout, help=about),
            *jobs,
            button("Reset keys", partial(self._replace, DEFAULT), "As they were at first"),
        ]

    def update(self) -> None:
        click, self.controls.typing = self.controls.click, bool(self._asking)
        if not self._asking:
            super().update()
        elif keys := [key for key in pyxel.input_keys if can_bind(key)]:
            self._bind(self._asking, keys[0])
            self._asking = None
        elif self.controls.pressed(Button.BACK) or (
            click and not self.focus.target.box.holds(click)
        ):
            self._asking = None

    def help(self) -> str:
        if self._asking:
            return f"Press the key for {self._asking.capitalize()}. {FIXED}"
        return super().help()

    def prompt(self) -> str:
        return "{back}: leave it" if self._asking else super().prompt()

    def _about(self, job: str) -> str:
        controls = self.controls
        if self._swapped and self._swapped[0] == job:
            other = self._swapped[1]
            taken, given = (controls.key_name(controls.keys[each]) for each in (job, other))
            return f"{taken} was in use, so the two have swapped: {other.capitalize()} is {given}"
        if controls.keys[job] in ARROWS and job in ON_AN_ARROW:
            return controls.prompts(ON_AN_ARROW[job])
        return ABOUT[job.split()[0]]

    def _bind(self, job: str, key: int) -> None:
        before = self.controls.keys
        self._use(rebound(before, job, key))
        others = (other for other in before if other != job and before[other] == key)
        self._swapped = next(((job, other) for other in others), None)

    def _ask(self, job: str) -> None:
        self._asking = job

    def _key(self, job: str) -> str:
        return "?" if job == self._asking else self.controls.key_name(self.controls.keys[job])

    def _layout(self) -> str:
        return next(
            (name for name, keys in self._layouts.items() if keys == self.controls.keys), YOUR_OWN
        )

    def _adjust_layout(self, step: int) -> None:
        self._replace(self._layouts[neighbour(list(self._layouts), self._layout(), step)])

    def _replace(self, keys: Mapping[str, int]) -> None:
        """A layout can be chosen again, but the player's own keys would be gone."""
        stage, use = self.stage, partial(self._use, keys)
        if self._layout() == YOUR_OWN:
            ask(stage, "Forget your own keys?", use)
        else:
            use()

    def _use(self, keys: Mapping[str, int]) -> None:
        self._swapped = None
        self.controls.rebind(keys)
        self.stage.store.change(lambda save: save.keys.update(keys))
