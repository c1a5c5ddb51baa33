"""A coast's name and rules."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from ...coasts.text_form import LONGEST, UNNAMED, read_value
from ...input.controls import Button
from ...rules.level import LIMITS, GoalName
from ...storage.own_coasts import keep_coast
from ...view import text
from ...workshop.draft import Draft
from ..entry import Entry
from ..menu import Item, neighbour
from ..stage import MenuScene, Stage
from .page import BODY, draw_page, draw_words, rows_in

RULES: dict[str, tuple[Sequence[object], str]] = {
    "goal": (get_args(GoalName), "With a boss in the water, the boss is the goal"),
    "target": (LIMITS["target"], "The percent of the sea to drain"),
    "pace": (LIMITS["pace"][::5], "The swimmers' speed, in percent"),
    "par": (LIMITS["par"][9:300:5], "Seconds. A quicker win earns a bonus"),
    "timber": (LIMITS["timber"], "Dikes, if timber is the goal"),
    "region": (LIMITS["region"], "Its scenery and music"),
    "storm": ((False, True), "Rain, and two more crabs"),
    "muskrats": ((False, True), "They dig at dikes from the second flood"),
}
UNITS = {"target": "%", "pace": "%", "par": " s"}
ROWS, ABOUT = BODY.split_bottom(2 * text.LINE)


class CoastDetails(MenuScene):
    layout = rows_in(ROWS)

    def __init__(self, stage: Stage, draft: Draft, key: str) -> None:
        super().__init__(stage)
        self._draft, self._key = draft, key

    def items(self) -> list[Item]:
        words = [
            Item(
                name.capitalize(),
                partial(self._ask, name),
                partial(self._value, name),
                help=self._value(name),  # which has more room there
            )
            for name in LONGEST
        ]
        rules = [
            Item(
                name.capitalize(),
                value=partial(self._value, name),
                adjust=partial(self._adjust, name),
                help=about,
            )
            for name, (_, about) in RULES.items()
        ]
        return [*words, *rules]

    def update(self) -> None:
        if not self.close_on(Button.BACK):
            self.menu.update()

    def draw(self) -> None:
        draw_page(self, "Name and rules")
        self.menu.draw()
        draw_words(ABOUT, self.menu.item.help, text.QUIET)
        self.footer("{build}: change    {back}: back")

    def _value(self, name: str) -> str:
        value = getattr(self._draft.now, name)
        return ("no", "yes")[value] if isinstance(value, bool) else f"{value}{UNITS.get(name, '')}"

    def _set(self, name: str, value: object) -> None:
        self._draft.set(**{name: value})
        keep_coast(self.stage.store, self._draft.now, self._key)

    def _adjust(self, name: str, step: int) -> None:
        self._set(name, neighbour(RULES[name][0], getattr(self._draft.now, name), step))

    def _ask(self, name: str) -> None:
        def accept(words: str) -> None:
            self._set(name, read_value(name, words or (UNNAMED if name == "name" else "")))

        old = getattr(self._draft.now, name)
        self.stage.open(
            Entry(
                self.stage, name.capitalize(), LONGEST[name], accept, "" if old == UNNAMED else old
            )
        )
