"""A coast's name and rules."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ...coasts.keys import KEYS, UNNAMED, Key
from ...expedition.seas import REGION_NAMES
from ...input.controls import Button
from ...rules.creatures.kinds import goal_of
from ...rules.goal import Goal
from ...scenes.entry import Entry
from ...scenes.page import BODY, draw_page, draw_words, rows_in
from ...scenes.stage import MenuScene, Stage
from ...ui import text
from ...ui.focus import Target
from ...ui.menu import neighbour
from ...ui.slider import Slider
from ..draft import Draft

ROWS, ABOUT = BODY.split_bottom(2 * text.LINE)
FIRST_PAGE = list(KEYS).index("region")  # keys; the rest are on a second page
REGION_LABELS = ("The Voyage", *REGION_NAMES)
MORE = "Scenery and pump"


class CoastDetails(MenuScene):
    layout = rows_in(ROWS)
    takes_strokes = True

    def __init__(
        self, stage: Stage, draft: Draft, keep: Callable[[], None], more: bool = False
    ) -> None:
        """`keep` saves what has been committed. With `more`, this is the second page."""
        super().__init__(stage)
        self._draft, self._keep, self._more = draft, keep, more

    def items(self) -> list[Target]:
        goal = goal_of(self._draft.now)
        keys = list(KEYS.values())
        keys = keys[FIRST_PAGE:] if self._more else keys[:FIRST_PAGE]
        rows = [self._item(key, goal) for key in keys if key.applies(goal)]
        more = self.stage.opener(CoastDetails, self._draft, self._keep, True)
        about = "Its region, storm and muskrats, and a leaky pump of its own"
        return rows if self._more else [*rows, Target("more", MORE, more, help=about)]

    def update(self) -> None:
        controls = self.controls
        if controls.repeated(Button.UNDO) and not self.cursor.typed:
            self._draft.undo()
        elif controls.repeated(Button.REDO) and not self.cursor.typed:
            self._draft.redo()
        elif not (self.menu.follow_typing() or self.close_on(Button.BACK)):
            self.menu.update()
        turning = self.cursor.sliding or controls.held.keys() & {Button.LEFT, Button.RIGHT}
        if not turning or self.stage.scene is not self:
            self.save_now()

    def save_now(self) -> None:
        """A whole drag is one step to undo."""
        self._draft.commit()
        self._keep()

    def draw(self) -> None:
        draw_page(self, MORE if self._more else "Name and rules")
        self.menu.draw()
        draw_words(ABOUT, self.menu.target.help, text.QUIET)
        how = "{build}: change"
        if self.menu.target.slider and not self.controls.on_pad:
            how = "Drag it, or tap < or >" if self.controls.swiping else "Drag it, or type a number"
        self.footer(how + "    {back}: back")

    def _item(self, key: Key, goal: Goal) -> Target:
        label, value = key.name.capitalize(), partial(self._value, key)
        if key.longest:  # the help line has more room for the words than their row has
            return Target(key.name, label, partial(self._ask, key), value, help=value())
        if key.name == "goal" and goal.boss:
            about = "With a boss in the water, the boss is the goal"
            return Target(key.name, label, value=partial(goal.words, 0), help=about)
        item = Target(
            key.name, label, value=value, adjust=partial(self._adjust, key), help=key.about
        )
        if key.stops and isinstance(key.allowed, range):
            now = getattr(self._draft.now, key.name)
            item.slider = Slider(now, partial(self._set, key), key.stops, key.allowed)
        return item

    def _value(self, key: Key) -> str:
        if key.name == "region":
            return REGION_LABELS[self._draft.now.region]
        return key.write(self._draft.now) + key.unit

    def _set(self, key: Key, value: Any) -> None:
        self._draft.now = replace(self._draft.now, **{key.name: value})

    def _adjust(self, key: Key, step: int) -> None:
        now = getattr(self._draft.now, key.name)
        self._set(key, neighbour(key.stops or key.allowed, now, step))

    def _ask(self, key: Key) -> None:
        def accept(words: str) -> None:
            self._set(key, key.read(words) or (UNNAMED if key.name == "name" else ""))
            self.save_now()

        old = self._value(key)
        title, typed = key.name.capitalize(), "" if old == UNNAMED else old
        self.stage.open(Entry(self.stage, title, key.longest, accept, typed))
