"""The Workshop's first screens: the player's coasts, and what a new one can start from."""

import random
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...coasts import Campaign, read_either
from ...coasts.keys import LONGEST_NAME
from ...expedition import SEAS, make_sea
from ...rules.sea.coast import Coast
from ...scenes.entry import SharedEntry
from ...scenes.listing import Listing, Row
from ...scenes.stage import Stage
from ...settings.table import Values
from ...sound.audio import Tune
from ...storage.copies import keep_copy
from ...storage.own_coasts import own_coasts
from ...ui.focus import Target, id_of
from ..draft import empty_coast
from .campaign import CampaignEditor
from .coast_editor import CoastEditor
from .palette_editor import PaletteEditor


class Workshop(Listing):
    title = "Workshop"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._coasts: dict[str, Coast] = {}

    def rows(self) -> list[Row]:
        stage = self.stage

        ways_in = [
            Target(
                "new-coast",
                "+ New coast",
                lambda: stage.open(NewCoast(stage)),
                help="Draw a sea of your own.",
            ),
            Target(
                "from-a-code-or-link",
                "+ From a code or link",
                self._ask_for_code,
                help="Open a coast that was shared. You can also drop its file here.",
            ),
            Target(
                "your-palette",
                "+ Your palette",
                lambda: stage.open(PaletteEditor(stage)),
                help="Change any colour.",
            ),
        ]
        if self._coasts:
            about = "Put your coasts in order, as a game of your own."
            ways_in.append(
                Target(
                    "your-campaign",
                    "+ Your campaign",
                    lambda: stage.open(CampaignEditor(stage)),
                    help=about,
                )
            )
        return [
            *map(Row, ways_in),
            *(
                Row(Target(id_of(coast.name), coast.name, partial(self._edit, key, coast)), coast)
                for key, coast in self._coasts.items()
            ),
        ]

    def enter(self) -> None:
        self.stage.store.refresh()
        self.stage.audio.music(Tune.TITLE)
        self._coasts = own_coasts(self.stage.store)

    def receive(self, coast: Coast, path: Path | None = None) -> None:
        self._edit(keep_copy(self.stage.store, coast), coast)

    def follow(self, values: Values) -> None:
        """Here a link to a coast or a campaign adds its coasts to the list, and starts no game."""
        if "coast" not in values:
            super().follow(values)
        elif isinstance(found := read_either(str(values["coast"])), Campaign):
            self.stage.keep(found.coasts)
            self.enter()
        else:
            self.receive(found)

    def _edit(self, key: str, coast: Coast) -> None:
        self.stage.open(CoastEditor(self.stage, key, coast))

    def _ask_for_code(self) -> None:
        self.stage.open(SharedEntry(self.stage, "Code or link", self.paste))


class NewCoast(Listing):
    title = "Start from"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._empty, self._generated = empty_coast(), _any_sea()

    def rows(self) -> list[Row]:
        def row(label: str, coast: Coast) -> Row:
            return Row(Target(id_of(label), label, partial(self._begin, coast)), coast)

        return [
            row("Nothing", self._empty),
            row("A generated coast", self._generated),
            Row(Target("generate-another", "  Generate another", self._generate), self._generated),
            *(row(coast.name, coast) for coast in self.stage.coasts),
        ]

    def _generate(self) -> None:
        self._generated = _any_sea()

    def _begin(self, coast: Coast) -> None:
        stage = self.stage
        if coast in stage.coasts:
            coast = replace(coast, name=f"My {coast.name}"[:LONGEST_NAME].strip())
        stage.close(then=CoastEditor(stage, "", coast))


def _any_sea() -> Coast:
    return make_sea(random.getrandbits(32), random.randint(1, SEAS))
