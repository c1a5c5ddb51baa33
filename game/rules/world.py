"""One level being played, and the order in which things happen in a tick."""

from enum import Enum, auto

from ..fill import Claim, Stack
from . import score
from .chance import Chance
from .crab import BUBBLING, MOST_CRABS, STORM_CRABS, Crab, find_landing
from .drain import Drain
from .events import Cue, Event
from .field import SEA, Field, straight_pieces
from .level import MILL_TILES, USUAL_TARGET, Level
from .mill import FROST_TICKS, GIFTS, GUST_TICKS, Mill
from .pip import Pip
from .score import Purse
from .swimmers import BY_MARK, Waters
from .tally import Tally
from .tide import Tide
from .tuning import HURRY_AFTER, Tuning
from .units import SECOND, TILE, Command, Point

DEATH_HOLD = SECOND * 3 // 2
HIGHEST_TARGET = 99


class State(Enum):
    PLAYING = auto()
    DRAINING = auto()
    DYING = auto()
    WON = auto()
    LOST = auto()


class World:
    def __init__(self, level: Level, tuning: Tuning, purse: Purse, chance: Chance) -> None:
        self.level, self.tuning, self.purse, self.chance = level, tuning, purse, chance
        self.target = max(1, min(level.target + tuning.target - USUAL_TARGET, HIGHEST_TARGET))
        self.field = Field(level)
        start = self.field.start(level)
        if start is None:
            raise ValueError("level must have Pip's start on a shore")
        self.pip = Pip(self.field, start)
        self.swimmers = [
            BY_MARK[mark](x * TILE + TILE // 2, y * TILE + TILE // 2, chance)
            for mark, x, y in level.find("".join(BY_MARK))
        ]
        self.mills = [
            Mill(MILL_TILES[mark], x, y, level) for mark, x, y in level.find("".join(MILL_TILES))
        ]
        self.crabs: list[Crab] = []
        self.tide = Tide()
        self.stack = Stack(tuning.rig.stack_bytes)  # the last drain's
        self.drain: Drain | None = None
        self.events: list[Event] = []  # of the last tick
        self.state = State.PLAYING
        self.state_age = 0
        self.ticks = 0  # in which the world moved
        self.land = 0  # cells won
        self.gust = self.frost = 0  # ticks left
        self.deaths = 0
        self.death: tuple[str, Point] = ("", start)  # the last one's cause and place
        self.parted = False
        self.bonus = 0
        self._tally = Tally(purse, self.events)
        self._waters = Waters(self.field, self.pip, self.tide, chance, self.events)

    @property
    def claim(self) -> Claim | None:
        return self.drain.claim if self.drain else None

    @property
    def percent(self) -> int:
        draining = self.claim.claimed if self.claim else 0
        return (self.land + draining) * 100 // self.field.first_sea

    @property
    def over(self) -> bool:
        return self.state in (State.WON, State.LOST)

    def retune(self, tuning: Tuning) -> None:
        """It applies from the next drain."""
        self.tuning = tuning

    def settle(self) -> None:
        """Finish any drain at once, for a player who is leaving."""
        while self.drain:
            self.tick(Command(hurry=True))

    def tick(self, command: Command) -> None:
        self.events.clear()
        self.state_age += 1
        if self.state is State.PLAYING:
            self._play(command)
        elif self.drain:
            self._drain(self.drain, command.hurry)
        elif self.state is State.DYING and self.state_age >= DEATH_HOLD:
            self._recover()

    def _play(self, command: Command) -> None:
        """Pip moves first, so a dike that closes in this tick is safe from a bite in this tick."""
        self.ticks += 1
        self.gust = max(0, self.gust - 1)
        self.frost = max(0, self.frost - 1)
        self._move_pip(command)
        if self.gust and self.ticks % 2 and self.state is State.PLAYING:
            self._move_pip(command)
        if self.state is not State.PLAYING:
            return
        self.pip.wear(self.events)
        if self.pip.fallen_in:
            self._die("sea", (self.pip.x, self.pip.y))
            return
        if self.tide.tick():
            self._turn_tide()
        self._move_creatures()

    def _move_pip(self, command: Command) -> None:
        pip = self.pip
        pip.step(command, self.events)
        if pip.closed:
            self._close_dike()
        elif pip.dike:
            for swimmer in self.swimmers:
                if swimmer.covers(pip.x, pip.y):
                    self._die(swimmer.kind, (pip.x, pip.y))
                    return

    def _move_creatures(self) -> None:
        if not self.frost:
            pace = self.level.pace * self.tide.speed // 100
            for swimmer in self.swimmers:
                swimmer.tick(self._waters, pace)
                if swimmer.bite:
                    self._die(swimmer.kind, swimmer.bite)
                    swimmer.bite = None
                    return
        for crab in self.crabs:
            crab.tick(self.field, self.pip)
            if crab.age == BUBBLING:
                self.events.append(Event(Cue.CRAB_LANDS, crab.x, crab.y))
            if crab.pinches(self.pip):
                self._die("crab", (crab.x, crab.y))
                return

    def _turn_tide(self) -> None:
        if not self.tide.flooding:
            self.events.append(Event(Cue.EBB))
            self._dismiss(self.crabs)
            return
        self.events.append(Event(Cue.FLOOD))
        for _ in range(min(self.tide.floods + STORM_CRABS * self.level.storm, MOST_CRABS)):
            if landing := find_landing(self.field, self.pip, self.chance):
                self.crabs.append(Crab(*landing))
                self.events.append(Event(Cue.CRAB_BUBBLES, *landing))

    def _dismiss(self, crabs: list[Crab]) -> None:
        self.events += [Event(Cue.CRAB_LEAVES, crab.x, crab.y) for crab in crabs]
        self.crabs = [crab for crab in self.crabs if crab not in crabs]

    # Closing a dike

    def _close_dike(self) -> None:
        dike = self.pip.take_dike()
        for box in straight_pieces(dike):
            self.field.add_footpath(box)
        self.drain = Drain(self.field, dike, self.swimmers, self.level, self.tuning)
        self.land += len(self.drain.laid)
        self.stack = self.drain.claim.stack
        self._enter(State.DRAINING, Event(Cue.DIKE_CLOSED, *dike[-1]))

    def _drain(self, drain: Drain, hurry: bool) -> None:
        drain.advance(hurry and self.state_age > HURRY_AFTER, self.events)
        if drain.claim.done:
            self.drain = None
            self.land += drain.claim.claimed
            self.parted = drain.claim.parted
            self._reap(drain)
            self._judge()

    def _reap(self, drain: Drain) -> None:
        stranded = [s for s in self.swimmers if self.field.at(s.x, s.y) != SEA]
        self.swimmers = [swimmer for swimmer in self.swimmers if swimmer not in stranded]
        self._tally.reap(drain, stranded)
        self._dismiss([crab for crab in self.crabs if not self.field.is_wet(crab.x, crab.y)])
        for mill in self.mills:
            if not mill.turning and mill.is_dry(self.field):
                self._turn_mill(mill)

    def _turn_mill(self, mill: Mill) -> None:
        mill.turning = True
        gift = GIFTS[mill.gift]
        self._tally.award(gift, (mill.x, mill.y), score.MILL_POINTS)
        if gift is Cue.GUST:
            self.gust = GUST_TICKS
        elif gift is Cue.FROST:
            self.frost = FROST_TICKS
        else:
            self.tide.ebb_now()

    def _judge(self) -> None:
        if not self.parted and self.percent < self.target:
            self._enter(State.PLAYING)
            return
        self.bonus = max(0, self.percent - self.target) * score.POINTS_A_PERCENT_OVER
        self._tally.award(Cue.WON, (self.pip.x, self.pip.y), self.bonus)
        self._enter(State.WON)

    # Losing a life

    def _die(self, cause: str, place: Point) -> None:
        self.death = cause, place
        self.deaths += 1
        self.purse.lives -= 1
        self._enter(State.DYING, Event(Cue.LIFE_LOST, *place))

    def _recover(self) -> None:
        self.pip.wash_away()
        self._dismiss(self.crabs)
        if self.purse.lives:
            self._enter(State.PLAYING)
        else:
            self._enter(State.LOST, Event(Cue.LOST))

    def _enter(self, state: State, *events: Event) -> None:
        self.state, self.state_age = state, 0
        self.events += events
