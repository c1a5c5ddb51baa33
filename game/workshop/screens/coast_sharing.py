"""The ways to share a coast."""

import re
import unicodedata
from collections.abc import Callable

from ...coasts import playable, to_code, to_text
from ...ghosts import link_to
from ...rules.sea.coast import Coast
from ...scenes.listing import Listing, Row
from ...scenes.play.ghost_race import SHARE
from ...scenes.stage import Scene, Stage
from ...storage.ghosts import best_code
from ...ui.focus import Target, button

LONGEST_STEM = 48  # letters, each of up to four bytes


def file_name(name: str) -> str:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name.lower()))
    return "-".join(["polder", *words])[:LONGEST_STEM] + ".txt"


def link_button(scene: Scene, code: Callable[[], str], what: str) -> Target:
    label = "Copy a link" if scene.stage.host.has_clipboard else "Print its code"
    about = f"Anyone who has it can play {what}."
    return Target("link", label, lambda: scene.share({"coast": code()}), help=about)


class CoastSharing(Listing):
    title = "Share your coast"

    def __init__(self, stage: Stage, coast: Coast) -> None:
        super().__init__(stage)
        self._coast = coast
        self._ghost = best_code(stage.store.save, coast, stage.settings.players)

    def rows(self) -> list[Row]:
        coast = self._coast
        items = [link_button(self, lambda: to_code(playable(coast)), "this coast")]
        if ghost := self._ghost:
            about = "For a friend to race your best game here."
            items.append(button(SHARE, lambda: self.share(link_to(ghost, coast)), about))
        items.append(button("Write a text file", self._share_file, "To keep, send or edit."))
        return [Row(item, coast) for item in items]

    def _share_file(self) -> None:
        self.stage.host.offer_file(file_name(self._coast.name), to_text(self._coast))
