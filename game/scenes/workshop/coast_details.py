"""A coast's name and rules, and the ways to share it."""

import re
from collections.abc import Sequence
from functools import partial
from typing import get_args

from ...coasts import playable, to_code, to_text
from ...coasts.text_form import LONGEST, UNNAMED, read_value
from ...input.controls import Button
from ...palette.roles import FOAM, GOLD
from ...rules.level import LIMITS, GoalName
from ...storage.own_coasts import keep_coast
from ...view import text
from ...workshop.draft import Draft
from ..confirm import Confirm
from ..entry import Entry
from ..menu import Item, Layout, neighbour
from ..stage import MenuScene, Stage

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


class CoastDetails(MenuScene):
    layout = Layout(top=28, left=20, width=216, pitch=12, big=False)

    def __init__(self, stage: Stage, draft: Draft, key: str, sharing: bool = False) -> None:
        super().__init__(stage)
        self._draft, self._key = draft, key
        self.cursor.row = len(LONGEST) + len(RULES) if sharing else 0

    def items(self) -> list[Item]:
        words = [
            Item(name.capitalize(), partial(self._ask, name), partial(self._value, name))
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
        link = "Copy a link" if self.stage.host.has_clipboard else "Print its code"
        return [
            *words,
            *rules,
            Item(link, self._share_link, help="Anyone who has it can play this coast"),
            Item("Write a text file", self._share_file, help="To keep, send or edit"),
            Item("Delete", self._delete, help="Take it off your list"),
        ]

    def update(self) -> None:
        if not self.close_on(Button.BACK):
            self.menu.update()

    def draw(self) -> None:
        self.stage.backdrop.cover_screen()
        text.panel(12, 6, 232, 202)
        text.heading(14, "Your coast", FOAM)
        self.menu.draw()
        text.centred(193, self.menu.item.help, GOLD)
        self.footer("{build}: change    {back}: back")

    def _value(self, name: str) -> str:
        value = getattr(self._draft.now, name)
        return ("no", "yes")[value] if isinstance(value, bool) else text.plain(str(value))[:42]

    def _set(self, name: str, value: object) -> None:
        self._draft.set(**{name: value})
        keep_coast(self.stage.store, self._draft.now, self._key)

    def _adjust(self, name: str, step: int) -> None:
        self._set(name, neighbour(RULES[name][0], getattr(self._draft.now, name), step))

    def _ask(self, name: str) -> None:
        def accept(words: str) -> None:
            self._set(name, read_value(name, words or UNNAMED * (name == "name")))

        old = getattr(self._draft.now, name)
        self.stage.open(
            Entry(self.stage, name, LONGEST[name], accept, "" if old == UNNAMED else old)
        )

    def _share_link(self) -> None:
        self.share({"coast": to_code(playable(self._draft.now))})

    def _share_file(self) -> None:
        level = self._draft.now
        name = "-".join(["polder", *re.findall("[a-z0-9]+", level.name.lower())]) + ".txt"
        self.offer_file(name, to_text(level))

    def _delete(self) -> None:
        stage, key = self.stage, self._key

        def delete() -> None:
            stage.close(wipe=False)
            stage.close()  # the editor too
            stage.store.change(lambda save: save.coasts.pop(key, None))
            stage.scene.enter()

        stage.open(Confirm(stage, "Delete this coast?", delete, self.draw), wipe=False)
