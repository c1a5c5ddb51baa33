"""A run: the route taken, the tools carried, and the polders won."""

from dataclasses import dataclass, field

from ..rules.chance import Chance
from ..rules.game import Game, Mode
from ..rules.level import Level
from ..rules.score import FIRST_EXTRA_LIFE, MOST_LIVES, Purse
from ..rules.tools import Tool
from ..rules.tuning import Tuning
from ..rules.world import State
from .seas import SEAS, SEAS_A_REGION, make_sea, shuffled

TOOLS_OFFERED = 3
PICTURE = 48, 39  # samples of a finished field, across and down


@dataclass
class Run:
    """All that is needed to go on: from a crossing, or from the start of the sea that was left."""

    seed: int
    lives: int
    score: int = 0
    next_life: int = FIRST_EXTRA_LIFE
    route: list[bool] = field(default_factory=lambda: [False])  # for each sea begun: the richer?
    tools: list[str] = field(default_factory=list)
    polders: list[str] = field(default_factory=list)  # for each sea won: a digit for each sample
    easier: bool = False
    played: str = ""  # its entry among the scores

    @property
    def crossing(self) -> bool:
        return len(self.polders) == len(self.route)

    @property
    def is_whole(self) -> bool:
        pictures = all(
            len(p) == PICTURE[0] * PICTURE[1] and p.isascii() and p.isdigit() for p in self.polders
        )
        begun = len(self.route)
        seas = 0 < begun <= SEAS and len(self.polders) < SEAS
        in_step = begun - len(self.polders) in (0, 1) and len(self.tools) < begun
        return pictures and seas and in_step and self.lives > 0 and set(self.tools) <= set(Tool)


class Expedition(Game):
    def __init__(self, mode: Mode, run: Run, tuning: Tuning) -> None:
        self.run = run
        self.tools = [Tool(name) for name in run.tools]
        purse = Purse(run.lives, run.score, run.next_life)
        super().__init__(mode, run.seed, tuning, len(run.route), purse)

    @property
    def length(self) -> int:
        return SEAS

    @property
    def tools_on_offer(self) -> list[Tool]:
        left = [tool for tool in Tool if tool not in self.tools]
        return shuffled(left, Chance(self.seed * SEAS + self.number))[:TOOLS_OFFERED]

    def next_sea(self, richer: bool) -> Level:
        return make_sea(self.seed, self.number + 1, richer)

    def take_stock(self) -> None:
        """Bring `run` up to date. A life lost stays lost, even if the sea is begun again."""
        run, world, purse = self.run, self.world, self.purse
        if world.state is State.WON:
            run.polders[self.number - 1 :] = [_picture(world.field.cells, world.field.width)]
            run.lives, run.score, run.next_life = purse.lives, purse.score, purse.next_life
        elif not run.crossing:
            run.lives = min(run.lives, purse.lives)

    def cross(self, richer: bool, tool: Tool) -> None:
        """To the next sea. Past a boss, lives are topped up."""
        run, purse, new_region = self.run, self.purse, self.number % SEAS_A_REGION == 0
        run.route.append(richer)
        run.tools.append(tool)
        self.tools = [*self.tools, tool]
        if new_region:
            purse.lives = max(purse.lives, self.world.tuning.lives)
        if tool is Tool.HAT or (new_region and Tool.HAT in self.tools):
            purse.lives = min(purse.lives + 1, MOST_LIVES)
        run.lives = purse.lives
        self.next_level()

    def _find_level(self, chance: Chance, tuning: Tuning) -> Level:
        return make_sea(self.seed, self.number, self.run.route[self.number - 1])


def _picture(cells: bytearray, width: int) -> str:
    across, down = PICTURE
    height = len(cells) // width
    rows = ((2 * row + 1) * height // (2 * down) * width for row in range(down))
    columns = [(2 * column + 1) * width // (2 * across) for column in range(across)]
    return "".join(str(cells[row + column]) for row in rows for column in columns)
