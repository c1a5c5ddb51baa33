"""The modes that are played on drawn coasts."""

from collections.abc import Sequence
from typing import ClassVar

from ..coasts import to_code
from ..coasts.stock import is_stock
from ..ghosts.ghost import Ghost
from ..rules.chance import Chance
from ..rules.level import Level
from ..rules.tools import Tool
from .mode import Mode

EDITED = "edited-"  # before the name of a table for coasts that are not Polder's own


class Voyage(Mode):
    name, title, home = "voyage", "Voyage", "Chart"
    has_medals = has_ghosts = True
    story: ClassVar[Sequence[str]] = (
        "The last dike held.",
        "Where the storm broke, there are tulips now.",
        "Pip left one canal, so that nobody lost a home,",
        "and hung the rain hat up to dry.",
    )

    def __init__(self, coasts: Sequence[Level], friend: Ghost | None = None) -> None:
        self.coasts, self.length, self.friend = coasts, len(coasts), friend

    def set_seed(self) -> int | None:
        """A race starts as the friend's game did."""
        return self.friend.seed if self.friend else None

    def level(self, seed: int, number: int, richer: bool, chance: Chance) -> Level:
        return self.coasts[number - 1]

    def lives_for(self, number: int, lives: int, full: int, tools: Sequence[Tool]) -> int:
        return max(lives, full)

    def again_from(self, number: int) -> int:
        return number

    def table(self, players: int) -> str:
        return ("" if all(map(is_stock, self.coasts)) else EDITED) + super().table(players)

    def link(self, first: int) -> dict[str, object]:
        return {"mode": self.name, "level": first}


class OneCoast(Voyage):
    """From a file, a code or the Workshop."""

    name, title, home = "coast", "Coast", "Title"
    story = ()

    def __init__(self, coast: Level, friend: Ghost | None = None) -> None:
        super().__init__([coast], friend)

    def link(self, first: int) -> dict[str, object]:
        return {"coast": to_code(self.coasts[0])}
