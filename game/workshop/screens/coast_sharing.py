"""The ways to share a coast."""

import re
import unicodedata
from functools import partial

from ...coasts import playable, to_code, to_text
from ...ghosts import link_to
from ...rules.sea.coast import Coast
from ...scenes.listing import Listing, Row
from ...scenes.play.ghost_race import SHARE
from ...scenes.stage import Stage
from ...storage.ghosts import best_code
from ...ui.focus import Target, id_of

LONGEST_STEM = 48  # letters, each of up to four bytes


def file_name(name: str) -> str:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name.lower()))
    return "-".join(["polder", *words])[:LONGEST_STEM] + ".txt"


class CoastSharing(Listing):
    title = "Share your coast"

    def __init__(self, stage: Stage, coast: Coast) -> None:
        super().__init__(stage)
        self._coast = coast
        self._ghost = best_code(stage.store.save, coast, stage.settings.players)

    def rows(self) -> list[Row]:
        link = "Copy a link" if self.stage.host.has_clipboard else "Print its code"
        items = [
            Target("link", link, self._share_link, help="Anyone who has it can play this coast."),
            Target(
                "write-a-text-file",
                "Write a text file",
                self._share_file,
                help="To keep, send or edit.",
            ),
        ]
        if self._ghost:
            share = partial(self._share_ghost, self._ghost)
            items.insert(
                1,
                Target(
                    id_of(SHARE), SHARE, share, help="For a friend to race your best game here."
                ),
            )
        return [Row(item, self._coast) for item in items]

    def _share_link(self) -> None:
        self.share({"coast": to_code(playable(self._coast))})

    def _share_ghost(self, code: str) -> None:
        self.share(link_to(code, self._coast))

    def _share_file(self) -> None:
        self.stage.host.offer_file(file_name(self._coast.name), to_text(self._coast))
