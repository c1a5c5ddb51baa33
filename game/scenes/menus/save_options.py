"""Taking the save to another browser or computer."""

from pathlib import Path

from ...settings.kinds import examine
from ...storage import Save
from ...storage.merging import FILE_NAME, merge_into, read_save
from ...storage.save_format import to_json
from ...ui import text
from ...ui.focus import Target, button
from ...view import places
from ..confirm import ask
from ..stage import Stage
from .option_page import OptionPage

HOLDS = "It holds your scores, medals, ghosts, runs and coasts."
CAN_GO = "A browser may erase it, so keep a copy."
HOW_TO_MERGE = "Drop the copy's file on this window"


def ask_to_merge(stage: Stage, other: Save) -> None:
    def merge() -> None:
        stage.notices.add(merge_into(stage.store, other))
        stage.scene.enter()

    stage.scene.interrupt()
    ask(stage, "Merge that save into yours?", merge)


class SaveOptions(OptionPage):
    title = "Your save"
    emblem = places.CHEST
    under_rows = 5 * text.LINE

    def items(self) -> list[Target]:
        return [
            button("Write a copy", self._write, "To keep, or to take to another Polder"),
            button("Merge a copy", self._ask, "It adds to your save, and takes nothing away"),
        ]

    def draw_preview(self) -> None:
        self.draw_note(f"{HOLDS} {CAN_GO}" if self.stage.host.has_clipboard else HOLDS)

    def paste(self, words: str) -> None:
        """Whatever is brought to this page is meant as a save."""
        self.stage.saves_to_merge.append(read_save(words))

    def drop(self, path: Path) -> None:
        self.paste(examine(path).text)

    def _write(self) -> None:
        self.stage.store.refresh()
        self.stage.host.offer_file(FILE_NAME, to_json(self.stage.store.save))

    def _ask(self) -> None:
        if self.stage.host.has_clipboard:
            self.stage.host.ask_for_paste()
        else:
            self.stage.notices.add(HOW_TO_MERGE)
