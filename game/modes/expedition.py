"""The modes that are played on generated coasts, with a crossing between each and the next."""

from collections.abc import Sequence
from datetime import UTC, datetime

from ..expedition.forces import FORCES, USUAL_FORCE
from ..expedition.seas import SEAS, SEAS_A_REGION, make_sea
from ..rules.chance import Chance
from ..rules.points.score import MOST_LIVES
from ..rules.sea.coast import Coast
from ..rules.tools import Tool, perks_of
from ..rules.tuning import Tuning
from .mode import Mode
from .offers import offer
from .tables import Table


class Expedition(Mode):
    name, title = "expedition", "Expedition"
    length = SEAS
    story = (
        "The mills turned all night.",
        "By morning the Waterwolf was a puddle,",
        "and a sheep was drinking from it.",
        "Twelve seas, and not a wet foot between them.",
    )

    def __init__(self, force: int = USUAL_FORCE) -> None:
        self.force, self._wind = force, FORCES[force]

    def at_force(self, force: int) -> Mode:
        return Expedition(force)

    def tuned(self, tuning: Tuning) -> Tuning:
        return tuning.with_leak(self._wind.leak) if self._wind.leak else tuning

    def table(self, players: int) -> Table:
        return Table(self.name, players, self.force)

    def link(self, first: int) -> dict[str, object]:
        """A Daily Sea links to an Expedition, so that the link gives the same seas on any day."""
        return {"mode": Expedition.name, "force": self.force}

    def coast(self, seed: int, number: int, richer: bool, chance: Chance) -> Coast:
        return make_sea(seed, number, richer, self.force)

    def lives_for(self, number: int, lives: int, full: int, tools: Sequence[Tool]) -> int:
        """The force says when lives are topped up."""
        if (number - 1) % self._wind.top_up_every == 0:
            lives = max(lives, full)
        if number % SEAS_A_REGION == 1:
            lives += perks_of(tools).spare_lives
        return min(lives, MOST_LIVES)

    def tools_on_offer(self, seed: int, number: int, held: Sequence[Tool]) -> list[Tool]:
        return offer(seed, number, held)


class DailySea(Expedition):
    name, title = "daily", "Daily Sea"
    by_day = True

    def fixed_seed(self) -> int:
        return daily_seed(datetime.now(UTC))

    def at_force(self, force: int) -> Mode:
        return self


def daily_seed(now: datetime) -> int:
    return int(now.astimezone(UTC).strftime("%Y%m%d"))


def day_of(seed: int) -> str:
    digits = str(seed)
    return f"{digits[:4]}-{digits[4:6]}-{digits[6:]}"
