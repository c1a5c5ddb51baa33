"""The modes that are played on drawn coasts."""

import zlib
from collections.abc import Sequence
from functools import cached_property, lru_cache

from ..coasts import Campaign, code_of, to_code
from ..coasts.built_in import FIRST_PRINTS, old_pumps
from ..coasts.stock import is_stock, saved_name
from ..ghosts.code_form import to_ghost_code
from ..ghosts.ghost import Ghost, coast_print
from ..rules.chance import Chance
from ..rules.sea.coast import Coast
from ..rules.tools import Tool
from .mode import Mode
from .tables import Table

# A game is saved every two seconds, and these take long to pack.
_coast_code = lru_cache(maxsize=1)(code_of)
_ghost_code = lru_cache(maxsize=1)(to_ghost_code)


class Voyage(Mode):
    name, title, home = "voyage", "Voyage", "Chart"
    has_medals = True
    story: Sequence[str] = (
        "The last dike held.",
        "Where the storm broke, there are tulips now.",
        "Pip left one canal, so that nobody lost a home,",
        "and hung the rain hat up to dry.",
    )

    def __init__(self, coasts: Sequence[Coast], friend: Ghost | None = None) -> None:
        self.coasts, self.length, self.friend = coasts, len(coasts), friend

    @property
    def caption(self) -> str:
        return "Ghost race" if self.friend else self.title

    def codes(self) -> tuple[str, str]:
        return "", _ghost_code(self.friend) if self.friend else ""

    def fixed_seed(self) -> int | None:
        """A race uses the same seed as the friend's game."""
        return self.friend.seed if self.friend else None

    def coast(self, seed: int, number: int, richer: bool, chance: Chance) -> Coast:
        return self.coasts[number - 1]

    def lives_for(self, number: int, lives: int, full: int, tools: Sequence[Tool]) -> int:
        return max(lives, full)

    def again_from(self, number: int) -> int:
        return number

    def is_earned(self, coast: Coast) -> bool:
        """Whether the coast stays locked until the player has reached it on the chart."""
        return is_stock(coast)

    def table(self, players: int) -> Table:
        if all(map(is_stock, self.coasts)):
            return Table(self.name, players)
        return Table(self.name, players, edited=True, coasts=self._checksum)

    def table_after(self, began: Table) -> Table:
        """A Voyage whose chart has changed on the way is ranked with neither chart's."""
        if began.mode != Voyage.name or began == self.table(began.players):
            return began
        return Table(self.name, began.players, edited=True)

    @property
    def table_title(self) -> str:
        edited = [coast.name for coast in self.coasts if not is_stock(coast)]
        return f"Voyage with {', '.join(edited)}"

    @cached_property
    def _checksum(self) -> str:
        coasts = [(coast.name, coast_print(coast)) for coast in self.coasts]
        return f"{zlib.crc32(ascii(coasts).encode()):08x}"

    def link(self, first: int) -> dict[str, object]:
        return {"mode": self.name, "level": first}


class OneCoast(Voyage):
    """A single coast, from a file, a code or the Workshop."""

    name, title, home = "coast", "Coast", "Title"
    story = ()
    offers_copy = True

    def __init__(self, coast: Coast, friend: Ghost | None = None) -> None:
        super().__init__([coast], friend)

    @property
    def caption(self) -> str:
        return super().caption if self.friend else self.coasts[0].name

    def codes(self) -> tuple[str, str]:
        return _coast_code(self.coasts[0]), super().codes()[1]

    def saved_name(self, coast: Coast) -> str:
        return saved_name(coast) if is_stock(coast) else _with_print(coast)

    def table(self, players: int) -> Table:
        return Table(self.name, players, coasts=self._checksum)

    @property
    def table_title(self) -> str:
        return self.coasts[0].name

    def link(self, first: int) -> dict[str, object]:
        return {"coast": to_code(self.coasts[0])}


class CampaignVoyage(Voyage):
    """Somebody's own coasts, in their order."""

    name, title = "campaign", "Campaign"

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign.coasts)
        self.campaign = campaign
        credit = f"by {campaign.author}" if campaign.author else ""
        ending = campaign.ending or ["Every coast is won."]
        self.story = [*filter(None, [*ending, campaign.title, credit])]

    @property
    def caption(self) -> str:
        return self.campaign.name

    def codes(self) -> tuple[str, str]:
        return _coast_code(self.campaign), ""

    def is_earned(self, coast: Coast) -> bool:
        return True

    def saved_name(self, coast: Coast) -> str:
        key = self.campaign.key
        first = FIRST_PRINTS.get(coast.name) if key == old_pumps().key else None
        return f"{_with_print(coast, first)} in {key}"

    def table(self, players: int) -> Table:
        return Table(self.name, players, campaign=self.campaign.key)

    def link(self, first: int) -> dict[str, object]:
        coast = {"level": first} if first > 1 else {}
        return {"coast": self.campaign.as_code(), **coast}


def _with_print(coast: Coast, checksum: int | None = None) -> str:
    """The coast's name and checksum, so that two coasts of the same name have separate records."""
    return f"{coast.name.title()} #{checksum or coast_print(coast):08x}"
