"""What a mode decides, and the plainest mode. Nothing else asks which mode is being played."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from ..coasts.stock import saved_name
from ..ghosts.ghost import Ghost
from ..rules.chance import Chance
from ..rules.sea.coast import Coast, open_sea
from ..rules.tools import Tool
from ..rules.tuning import Tuning
from .tables import Table

TOP = 10


class Mode(ABC):
    name: ClassVar[str]  # as a setting, and in the save
    title: ClassVar[str]
    home: ClassVar[str] = "Title"  # the screen that a game is started from
    has_medals: ClassVar[bool] = False  # and keeps each coast's best game, as a ghost to be raced
    friend: Ghost | None = None  # raced on its coast, in place of the player's own
    by_day: ClassVar[bool] = False  # whether it keeps a best for each day, and not a top ten
    offers_copy: ClassVar[bool] = False  # whether its coast can be copied to the Workshop
    story: Sequence[str] = ()  # the lines shown at its ending
    length = 0  # in seas, or 0 if they never end
    force = 0  # of the wind, or 0 if it has none

    @property
    def caption(self) -> str:
        """The name shown for an unfinished game."""
        return self.title

    def codes(self) -> tuple[str, str]:
        """What a saved run must carry: a coast's or a campaign's code, and a friend's ghost's."""
        return "", ""

    @abstractmethod
    def coast(self, seed: int, number: int, richer: bool, chance: Chance) -> Coast: ...

    def at_force(self, force: int) -> "Mode":
        """This mode at another wind force. A mode with no choice of force returns itself."""
        return self

    def tuned(self, tuning: Tuning) -> Tuning:
        """The player's settings, with whatever the mode insists on."""
        return tuning

    def fixed_seed(self) -> int | None:
        """The seed that every new game must use, or None if the mode leaves it open."""
        return None

    def lives_for(self, number: int, lives: int, full: int, tools: Sequence[Tool]) -> int:
        """The lives with which this sea begins. `full` is what a game starts with."""
        return lives

    def tools_on_offer(self, seed: int, number: int, held: Sequence[Tool]) -> list[Tool]:
        """The tools offered after this sea, with the safer coast and the richer.

        An empty list means that there is no crossing.
        """
        return []

    def again_from(self, number: int) -> int:
        """The sea on which to try again, after a game that ended on this one."""
        return 1

    def saved_name(self, coast: Coast) -> str:
        """The key under which a coast's medals and records are saved."""
        return saved_name(coast)

    def table(self, players: int) -> Table:
        return Table(self.name, players)

    def table_after(self, began: Table) -> Table:
        """The table of a saved game that goes on, given the one that it was in."""
        return began

    @property
    def table_title(self) -> str:
        """For a table that has a checksum in place of a name."""
        return self.caption

    def link(self, first: int) -> dict[str, object]:
        """The settings that play the same seas, with the seed, from this sea on."""
        return {"mode": self.name}


class OpenSea(Mode):
    name, title = "open-sea", "Open Sea"

    def coast(self, seed: int, number: int, richer: bool, chance: Chance) -> Coast:
        return open_sea(number, chance)
