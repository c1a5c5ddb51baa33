"""The Workshop's first screens: the player's coasts, and what a new one can start from."""

import random
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...coasts import Campaign, read_either
from ...coasts.text_form import LONGEST
from ...expedition import SEAS, make_sea
from ...rules.level import Level
from ...settings.table import Values
from ...storage.copies import keep_copy
from ...storage.own_coasts import own_coasts
from ...view.audio import Tune
from ...workshop.draft import empty_coast
from ..entry import SharedEntry
from ..menu import Item
from ..stage import Stage
from .campaign import CampaignEditor
from .coast_editor import CoastEditor
from .listing import Listing, Row
from .palette_editor import PaletteEditor


class Workshop(Listing):
    title = "Workshop"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._coasts: dict[str, Level] = {}

    def rows(self) -> list[Row]:
        stage = self.stage

        ways_in = [
            Item(
                "+ New coast", lambda: stage.open(NewCoast(stage)), help="Draw a sea of your own."
            ),
            Item(
                "+ From a code or link",
                self._ask_for_code,
                help="Open a coast that was shared. You can also drop its file here.",
            ),
            Item(
                "+ Your palette",
                lambda: stage.open(PaletteEditor(stage)),
                help="Change any colour.",
            ),
        ]
        if self._coasts:
            about = "Put your coasts in order, as a game of your own."
            ways_in.append(
                Item("+ Your campaign", lambda: stage.open(CampaignEditor(stage)), help=about)
            )
        return [
            *map(Row, ways_in),
            *(
                Row(Item(level.name, partial(self._edit, key, level)), level)
                for key, level in self._coasts.items()
            ),
        ]

    def enter(self) -> None:
        self.stage.store.refresh()
        self.stage.audio.music(Tune.TITLE)
        self._coasts = own_coasts(self.stage.store)

    def receive(self, level: Level, path: Path | None = None) -> None:
        self._edit(keep_copy(self.stage.store, level), level)

    def follow(self, values: Values) -> None:
        """Here, whatever brings coasts is wanted for them."""
        if "coast" not in values:
            super().follow(values)
        elif isinstance(found := read_either(str(values["coast"])), Campaign):
            self.stage.keep(found.coasts)
            self.enter()
        else:
            self.receive(found)

    def _edit(self, key: str, level: Level) -> None:
        self.stage.open(CoastEditor(self.stage, key, level))

    def _ask_for_code(self) -> None:
        self.stage.open(SharedEntry(self.stage, "Code or link", self.paste))


class NewCoast(Listing):
    title = "Start from"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._empty, self._generated = empty_coast(), _any_sea()

    def rows(self) -> list[Row]:
        def row(label: str, level: Level) -> Row:
            return Row(Item(label, partial(self._begin, level)), level)

        return [
            row("Nothing", self._empty),
            row("A generated coast", self._generated),
            Row(Item("  Generate another", self._generate), self._generated),
            *(row(coast.name, coast) for coast in self.stage.coasts),
        ]

    def _generate(self) -> None:
        self._generated = _any_sea()

    def _begin(self, level: Level) -> None:
        stage = self.stage
        if level in stage.coasts:
            level = replace(level, name=f"My {level.name}"[: LONGEST["name"]].strip())
        stage.close(then=CoastEditor(stage, "", level))


def _any_sea() -> Level:
    return make_sea(random.getrandbits(32), random.randint(1, SEAS))
