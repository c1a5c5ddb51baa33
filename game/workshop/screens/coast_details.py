"""A coast's name and rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, get_args

from ...coasts.text_form import LONGEST, UNNAMED, read_value
from ...input.controls import Button
from ...rules.creatures.kinds import goal_of
from ...rules.sea.coast import LIMITS, GoalName
from ...scenes.entry import Entry
from ...scenes.page import BODY, draw_page, draw_words, rows_in
from ...scenes.stage import MenuScene, Stage
from ...ui import text
from ...ui.focus import Target, id_of
from ...ui.menu import neighbour
from ...ui.slider import Slider
from ..draft import Draft

RULES: dict[str, tuple[Sequence[Any], str]] = {
    "goal": (get_args(GoalName), "What wins the coast"),
    "target": (LIMITS["target"], "The percent of the sea to drain"),
    "pace": (LIMITS["pace"][::5], "The swimmers' speed, in percent"),
    "par": (LIMITS["par"][9:300:5], "Seconds. A quicker win earns a bonus"),
    "timber": (LIMITS["timber"], "The dikes in one load"),
    "region": (LIMITS["region"], "Its scenery and music"),
    "storm": ((False, True), "Rain, and two more crabs"),
    "muskrats": ((False, True), "They dig at dikes from the second flood"),
}
SLIDERS = ("target", "pace", "par", "timber")
UNITS = {"target": "%", "pace": "%", "par": " s"}
ROWS, ABOUT = BODY.split_bottom(2 * text.LINE)


class CoastDetails(MenuScene):
    layout = rows_in(ROWS)
    takes_strokes = True

    def __init__(self, stage: Stage, draft: Draft, keep: Callable[[], None]) -> None:
        """`keep` saves what has been committed."""
        super().__init__(stage)
        self._draft, self._keep = draft, keep

    def items(self) -> list[Target]:
        words = [
            Target(
                id_of(name.capitalize()),
                name.capitalize(),
                partial(self._ask, name),
                partial(self._value, name),
                help=self._value(name),  # which has more room there
            )
            for name in LONGEST
        ]
        goal = goal_of(self._draft.now)
        used = {
            "goal": not goal.boss,
            "target": goal.by_land,
            "timber": goal.timber_left(0) is not None,
        }
        if goal.boss:
            about = "With a boss in the water, the boss is the goal"
            words.append(Target("goal", "Goal", value=partial(goal.words, 0), help=about))
        return [*words, *(self._rule(name) for name in RULES if used.get(name, True))]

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
        draw_page(self, "Name and rules")
        self.menu.draw()
        draw_words(ABOUT, self.menu.target.help, text.QUIET)
        how = "{build}: change"
        if self.menu.target.slider and not self.controls.on_pad:
            how = "Drag it, or tap < or >" if self.controls.swiping else "Drag it, or type a number"
        self.footer(how + "    {back}: back")

    def _rule(self, name: str) -> Target:
        choices, about = RULES[name]
        value, adjust = partial(self._value, name), partial(self._adjust, name)
        item = Target(
            id_of(name.capitalize()), name.capitalize(), value=value, adjust=adjust, help=about
        )
        if name in SLIDERS:
            now = getattr(self._draft.now, name)
            item.slider = Slider(now, partial(self._set, name), choices, LIMITS[name])
        return item

    def _value(self, name: str) -> str:
        value = getattr(self._draft.now, name)
        return ("no", "yes")[value] if isinstance(value, bool) else f"{value}{UNITS.get(name, '')}"

    def _set(self, name: str, value: Any) -> None:
        self._draft.now = replace(self._draft.now, **{name: value})

    def _adjust(self, name: str, step: int) -> None:
        self._set(name, neighbour(RULES[name][0], getattr(self._draft.now, name), step))

    def _ask(self, name: str) -> None:
        def accept(words: str) -> None:
            self._set(name, read_value(name, words or (UNNAMED if name == "name" else "")))
            self.save_now()

        old = getattr(self._draft.now, name)
        self.stage.open(
            Entry(
                self.stage, name.capitalize(), LONGEST[name], accept, "" if old == UNNAMED else old
            )
        )
