"""One level being played, and the order in which things happen in a tick."""

from enum import Enum, auto

from ..fill import Claim, Phase, Stack
from . import score
from .chance import Chance
from .crab import BUBBLING, MOST_CRABS, STORM_CRABS, Crab, find_landing
from .events import Cue, Event
from .field import PASTURE, REEDS, SEA, TULIPS, Field, straight_pieces
from .level import MILL_TILES, SWIMMER_TILES, USUAL_TARGET, Level
from .mill import FROST_TICKS, GIFTS, GUST_TICKS, Mill
from .pip import Pip
from .score import Purse
from .swimmers import SWIMMERS, Waters
from .tide import Tide
from .tuning import HURRY_AFTER, Tuning
from .units import SECOND, TILE, Command, Point

DEATH_HOLD = SECOND * 3 // 2
HIGHEST_TARGET = 99
CROP_CUES = {REEDS: Cue.REEDS, PASTURE: Cue.PASTURE, TULIPS: Cue.TULIPS}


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
            SWIMMERS[SWIMMER_TILES[mark]](x * TILE + TILE // 2, y * TILE + TILE // 2, chance)
            for mark, x, y in level.find("".join(SWIMMER_TILES))
        ]
        self.mills = [
            Mill(MILL_TILES[mark], x, y, level) for mark, x, y in level.find("".join(MILL_TILES))
        ]
        self.crabs: list[Crab] = []
        self.tide = Tide()
        self.stack = Stack(tuning.stack_bytes)
        self.claim: Claim | None = None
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
        self._harvest: list[tuple[int, int]] = []  # crop and area, of the claim under way
        self._harvest_at = start
        self._waters = Waters(self.field, self.pip, self.tide, chance, self.events)

    @property
    def percent(self) -> int:
        draining = self.claim.claimed if self.claim else 0
        return (self.land + draining) * 100 // self.field.first_sea

    @property
    def over(self) -> bool:
        return self.state in (State.WON, State.LOST)

    def tick(self, command: Command) -> None:
        self.events.clear()
        self.state_age += 1
        if self.state is State.PLAYING:
            self._play(command)
        elif self.claim:
            self._drain(self.claim, command.hurry)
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
                if swimmer.bit:
                    self._die(swimmer.kind, swimmer.bit)
                    swimmer.bit = None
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
        field, tuning = self.field, self.tuning
        dike = self.pip.take_dike()
        laid = dike[1:-1]
        for box in straight_pieces(dike):
            field.add_footpath(box)
        self.land += len(laid)

        def sow(area: int) -> int:
            crop = score.crop_for(area, field.first_sea, len(dike) - 1)
            self._harvest.append((crop, area))
            return crop

        if self.stack.size != tuning.stack_bytes & ~1:
            self.stack = Stack(tuning.stack_bytes)
        self._harvest, self._harvest_at = [], laid[len(laid) // 2]
        self.claim = Claim(
            field.grid([(swimmer.x, swimmer.y) for swimmer in self.swimmers if swimmer.keeper]),
            self.stack,
            algorithm=self.level.algorithm or tuning.algorithm,
            flood=tuning.flood,
            paint=tuning.paint,
            dike=[y * field.width + x for x, y in laid],
            crop=sow,
            stop_if_parted=self.level.parting_wins,
        )
        self._enter(State.DRAINING, Event(Cue.DIKE_CLOSED, *dike[-1]))

    def _drain(self, claim: Claim, hurry: bool) -> None:
        overflows, phase = self.stack.overflows, claim.phase
        claim.advance(*self.tuning.budgets(hurry and self.state_age > HURRY_AFTER))
        if claim.phase is Phase.PAINT and phase is not Phase.PAINT:
            self.events.append(Event(Cue.DRAINING, *claim.flood.at))
        if self.stack.overflows > overflows:
            self.events.append(Event(Cue.OVERFLOW, *claim.flood.at))
        if claim.done:
            self.claim = None
            self.land += claim.claimed
            self.parted = claim.parted
            self._reap()
            self._judge()

    def _reap(self) -> None:
        for crop, area in self._harvest:
            self._award(CROP_CUES[crop], self._harvest_at, score.crop_points(crop, area))
        stranded = [
            swimmer for swimmer in self.swimmers if self.field.at(swimmer.x, swimmer.y) != SEA
        ]
        for count, swimmer in enumerate(stranded, 1):
            self.swimmers.remove(swimmer)
            self._award(Cue.STRANDED, (swimmer.x, swimmer.y), count * score.STRANDING_POINTS)
        self._dismiss([crab for crab in self.crabs if not self.field.is_wet(crab.x, crab.y)])
        for mill in self.mills:
            if not mill.turning and mill.is_dry(self.field):
                self._turn_mill(mill)

    def _turn_mill(self, mill: Mill) -> None:
        mill.turning = True
        gift = GIFTS[mill.gift]
        self._award(gift, (mill.x, mill.y), score.MILL_POINTS)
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
        if self.parted:
            self._award(Cue.PARTED, self._harvest_at, score.PARTING_POINTS)
        self._award(Cue.WON, (self.pip.x, self.pip.y), self.bonus)
        self._enter(State.WON)

    def _award(self, cue: Cue, place: Point, points: int) -> None:
        self.events.append(Event(cue, *place, points))
        if self.purse.earn(points):
            self.events.append(Event(Cue.EXTRA_LIFE, self.pip.x, self.pip.y))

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
