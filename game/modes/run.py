"""An unfinished game, as it is saved."""

import re
from dataclasses import dataclass, field
from typing import Any

from ..expedition import SEAS
from ..expedition.forces import FORCES, USUAL_FORCE
from ..rules.points.score import FIRST_EXTRA_LIFE, MOST_LIVES, TOP_SCORE
from ..rules.sea.coast import TARGETS
from ..rules.sea.field import Field
from ..rules.tools import Tool
from . import versions

PICTURE = 48, 39  # samples of a finished field, across and down
_TOOLS = frozenset(Tool)


@dataclass(frozen=True)
class Recording:
    """The sea under way: how it began, and every input since."""

    rules: int
    target: int  # the setting
    lives: int
    score: int
    next_life: int
    inputs: str
    coast: int = 0  # its `coast_print`, or 0 if the save has none
    berths: list[int] = field(default_factory=list)  # each beaver's x and y, in a later try

    def __post_init__(self) -> None:
        if not (self.target in TARGETS and _is_purse(self)):
            raise ValueError("a recording does not add up")


@dataclass
class Run:
    seed: int
    lives: int
    score: int = 0
    next_life: int = FIRST_EXTRA_LIFE
    route: list[bool] = field(default_factory=lambda: [False])  # for each sea begun: the richer?
    tools: list[str] = field(default_factory=list)
    polders: list[str] = field(default_factory=list)  # for each sea won: a digit for each sample
    easier: bool = False
    played: str = ""  # when it began, which is also the key of its entry among the scores
    mode: str = "expedition"
    players: int = 1
    scoring: int = versions.SCORING  # the version of the scoring rules when it began
    generator: int = versions.GENERATOR
    reached: int = 0  # its score before a sea was begun again, which its entry never falls below
    # Identifies the only window that may continue it, by the time at which that window resumed it.
    window: str = ""
    sea: Recording | None = None  # there is none at a crossing
    force: int = USUAL_FORCE  # or 0 in a mode that has no wind, and so no tools or polders
    won: bool = False  # whether the sea under way has been won
    first: int = 1  # the sea on which it set out
    table: str = ""  # the key of its table of scores
    coast: str = ""  # the code of its coast or its campaign
    ghost: str = ""  # and of the friend's ghost that it races
    rival: str = ""  # the player's best ghost as it was before this sea, once the sea is won
    restarts: int = 0  # how often this sea has been begun again
    rules: dict[str, Any] = field(default_factory=dict)  # the settings that it keeps
    guest: dict[str, Any] = field(default_factory=dict)  # those that came with its invitation

    def __post_init__(self) -> None:
        begun, won = len(self.route), len(self.polders)
        self.won |= won == begun
        in_step = 0 < self.first <= begun and len(self.tools) < begun
        if self.force:
            in_step &= begun <= SEAS and begun - won in (0, 1) and self.force in FORCES
        known = _TOOLS.issuperset(self.tools) and self.players in (1, 2)
        if not (in_step and known and _is_purse(self) and all(map(_is_picture, self.polders))):
            raise ValueError("a game does not add up")

    @property
    def progress(self) -> tuple[int, ...]:
        """A sort key: of two copies of one game, the one that went further is greater."""
        inputs = self.sea.inputs if self.sea else ""
        ticks = sum(map(int, re.findall("(?<=[A-Za-z])[0-9]{1,8}", inputs)))
        versions = self.generator, self.sea.rules if self.sea else 0  # an update begins a sea again
        moves = self.restarts, ticks, len(inputs), self.score
        return len(self.route), self.won, not self.sea, *versions, *moves


def picture_of(polder: Field) -> str:
    across, down = PICTURE
    rows = ((2 * row + 1) * polder.height // (2 * down) * polder.width for row in range(down))
    columns = [(2 * column + 1) * polder.width // (2 * across) for column in range(across)]
    return "".join(str(polder.cells[row + column]) for row in rows for column in columns)


def _is_picture(samples: str) -> bool:
    return len(samples) == PICTURE[0] * PICTURE[1] and samples.isascii() and samples.isdigit()


def _is_purse(held: Run | Recording) -> bool:
    return 0 < held.lives <= MOST_LIVES and 0 <= held.score <= TOP_SCORE and held.next_life > 0
