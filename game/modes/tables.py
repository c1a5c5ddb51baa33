"""Which games' scores are ranked together."""

import re
from dataclasses import dataclass

from ..expedition.forces import USUAL_FORCE

_KEY = re.compile(
    r"(?P<edited>edited-)?(?P<mode>.*?)(?:(?<=campaign)-(?P<campaign>[0-9a-f]{8}))?"
    r"(?:-of-(?P<coasts>[0-9a-f]{8}))?(?:-force-(?P<force>[0-9]))?(?P<two>-for-two)?",
    re.DOTALL,
)


def for_players(players: int) -> str:
    """What follows the name of a table or a record."""
    return "" if players == 1 else "-for-two"


@dataclass(frozen=True, order=True)
class Table:
    mode: str
    players: int = 1
    force: int = USUAL_FORCE  # only an Expedition has any other
    edited: bool = False  # its coasts are not Polder's own
    campaign: str = ""  # that campaign's key
    coasts: str = ""  # a checksum of its one coast, or of an edited chart

    @classmethod
    def of(cls, key: str) -> "Table":
        parts = _KEY.fullmatch(key)
        assert parts, "a mode may be any text"
        force, players = int(parts["force"] or USUAL_FORCE), 2 if parts["two"] else 1
        keys = parts["campaign"] or "", parts["coasts"] or ""
        return cls(parts["mode"], players, force, bool(parts["edited"]), *keys)

    @property
    def key(self) -> str:
        """Its name in the save."""
        force = "" if self.force == USUAL_FORCE else f"force-{self.force}"
        coasts = f"of-{self.coasts}" if self.coasts else ""
        parts = "edited" if self.edited else "", self.mode, self.campaign, coasts, force
        return "-".join(filter(None, parts)) + for_players(self.players)

    @property
    def by_day(self) -> bool:
        """Whether it keeps a best for each day, and not a top ten."""
        return self.mode == "daily"
