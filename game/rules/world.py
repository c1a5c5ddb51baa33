"""One level being played, and the order in which things happen in a tick."""

from dataclasses import replace
from enum import Enum, auto
from itertools import zip_longest

from ..fill import Claim, Stack
from . import crew, score
from .beaver import Beaver
from .breach import Breach
from .chance import Chance
from .drain import Closing, Drain
from .events import Cue, Event
from .field import SEA, Field
from .level import MILL_TILES, USUAL_TARGET, Level
from .mill import FROST_TICKS, GIFTS, GUST_TICKS, Mill
from .pools import Pools
from .score import Purse
from .shore import Shore
from .swimmers import BY_MARK, Waters
from .tally import Tally
from .tide import Tide
from .tuning import HURRY_AFTER, Tuning
from .units import SECOND, TILE, Command, Point

DEATH_HOLD = SECOND * 3 // 2
SITTING_OUT = 2 * SECOND
HIGHEST_TARGET = 99
STAY_STEP = 5  # percent of the sea: a stay lasts until the next multiple of this
STAY_PACE = 10  # percent faster, for each stay


class State(Enum):
    PLAYING = auto()
    DRAINING = auto()  # or flooding, through a breach
    DYING = auto()
    WON = auto()
    LOST = auto()


class World:
    def __init__(
        self, level: Level, tuning: Tuning, purse: Purse, chance: Chance, worth: int = 100
    ) -> None:
        self.level, self.tuning, self.purse, self.chance = level, tuning, purse, chance
        self.target = max(1, min(level.target + tuning.target - USUAL_TARGET, HIGHEST_TARGET))
        self.field = Field(level)
        start = self.field.start(level)
        if start is None:
            raise ValueError("level must have Pip's start on a shore")
        self.events: list[Event] = []  # of the last tick
        self.beavers = crew.place_beavers(self.field, start, tuning.players)
        self.swimmers = [
            BY_MARK[mark](x * TILE + TILE // 2, y * TILE + TILE // 2, chance)
            for mark, x, y in level.find("".join(BY_MARK))
        ]
        self.mills = [
            Mill(MILL_TILES[mark], x, y, level) for mark, x, y in level.find("".join(MILL_TILES))
        ]
        self.shore = Shore(level, self.field, self.beavers, chance, self.events)
        self.tally = Tally(purse, worth, self.events)
        self.tide = Tide()
        self.pools = Pools(bytearray(len(self.field.cells)))
        self.work: Drain | Breach | None = None  # the fill that is holding the world still
        self.stack = Stack(tuning.rig.stack_bytes)  # the latest fill's
        self.state = State.PLAYING
        self.state_age = 0
        self.ticks = 0  # in which the world moved
        self.land = 0  # cells won
        self.dikes = 0
        self.gust = self.frost = 0  # ticks left
        self.deaths = 0
        self.death: tuple[str, Point] = ("", start)  # the last one's cause and place
        self.parted = False
        self.won_at = 0  # the tick in which the target was first reached
        self.won_percent = 0  # at the latest win
        self.stays = 0
        self.chased_off = False  # a stay has ended in a bite
        self._waters = Waters(self.field, self.beavers, self.tide, chance, self.events)

    @property
    def pip(self) -> Beaver:
        return self.beavers[0]

    @property
    def claim(self) -> Claim | None:
        return self.work.claim if isinstance(self.work, Drain) else None

    @property
    def percent(self) -> int:
        return (self.land + (self.work.won if self.work else 0)) * 100 // self.field.first_sea

    @property
    def pace(self) -> int:
        """The percent of their usual speed at which swimmers now move."""
        return self.level.pace * (100 + STAY_PACE * self.stays) * self.tide.speed // 10_000

    @property
    def over(self) -> bool:
        return self.state in (State.WON, State.LOST)

    @property
    def next_target(self) -> int | None:
        """What a stay would be for, if there can be one."""
        target = (self.percent // STAY_STEP + 1) * STAY_STEP
        may_stay = self.state is State.WON and not (self.level.parting_wins or self.chased_off)
        return target if may_stay and target <= 100 else None

    def stay(self) -> None:
        """Play on after a win, with the bonus at stake."""
        if target := self.next_target:
            self.target = target
            self.stays += 1
            self.events.clear()
            self._enter(State.PLAYING, Event(Cue.STAYED, *self.pip.place))

    def retune(self, tuning: Tuning) -> None:
        """It applies from the next drain. The number of players holds for the whole game."""
        self.tuning = replace(tuning, players=len(self.beavers))

    def settle(self) -> None:
        """Finish any fill at once, for a player who is leaving."""
        while self.work:
            self.tick(Command(hurry=True))

    def tick(self, *commands: Command) -> None:
        """One command for each beaver."""
        self.events.clear()
        self.state_age += 1
        if self.state is State.PLAYING:
            self._play(commands)
        elif self.work:
            self._fill(self.work, any(command.hurry for command in commands))
        elif self.state is State.DYING and self.state_age >= DEATH_HOLD:
            self._recover()

    def _play(self, commands: tuple[Command, ...]) -> None:
        """Beavers move first, so a dike that closes in this tick is safe from a bite in it."""
        self.ticks += 1
        self.gust = max(0, self.gust - 1)
        self.frost = max(0, self.frost - 1)
        self.tally.tick()
        for beaver, command in zip_longest(self.beavers, commands[: len(self.beavers)]):
            self._move_beaver(beaver, command or Command())
        if muskrat := self.shore.scare_muskrat():
            self.tally.scare_muskrat(muskrat.place)
        for phase in (self._move_tide, self._move_swimmers, self._move_crabs, self._move_muskrat):
            if self.state is State.PLAYING:
                phase()

    def _move_beaver(self, beaver: Beaver, command: Command) -> None:
        if beaver.sitting_out:
            beaver.sitting_out -= 1
            return
        self._step(beaver, command)
        if self.gust and self.ticks % 2:
            self._step(beaver, command)
        if beaver.running and beaver.between_cells:
            self._step(beaver, command)
        if self.state is State.PLAYING:
            beaver.wear(self.events)
            if beaver.fallen_in:
                self._die(beaver, "sea", beaver.place)

    def _step(self, beaver: Beaver, command: Command) -> None:
        if self.state is not State.PLAYING or beaver.sitting_out:
            return
        crew.step(beaver, command, self.swimmers, self.events)
        if beaver.closed:
            self._close_dike(beaver)
        elif beaver.dike and (met := [s for s in self.swimmers if s.covers(*beaver.place)]):
            self._die(beaver, met[0].kind, beaver.place)

    def _move_tide(self) -> None:
        if self.tide.tick():
            self.events.append(Event(Cue.FLOOD if self.tide.flooding else Cue.EBB))
            self.shore.turn_tide(self.tide, self.pools)

    def _move_swimmers(self) -> None:
        pace = self.pace
        for swimmer in () if self.frost else self.swimmers:
            swimmer.tick(self._waters, pace)
            if bite := swimmer.bite:
                swimmer.bite = None
                owner = max(self.beavers, key=lambda beaver: bite in beaver.dike)
                self._die(owner, swimmer.kind, bite)
                return

    def _move_crabs(self) -> None:
        if pinch := self.shore.move_crabs():
            crab, beaver = pinch
            self._die(beaver, "crab", (crab.x, crab.y))

    def _move_muskrat(self) -> None:
        if muskrat := self.shore.dig():
            crew.lift_open_dikes(self.beavers)
            self._begin(Breach(self.field, muskrat, self.tuning))
            self.events.append(Event(Cue.BREACH, *muskrat.place))

    # Draining and flooding

    def _close_dike(self, beaver: Beaver) -> None:
        closing = crew.close_dike(beaver, self.beavers, self.swimmers)
        self.land += len(closing.laid)
        self.dikes += 1
        self._begin(Drain(self.field, closing, self.swimmers, self.level, self.tuning))
        self.events.append(Event(Cue.DIKE_CLOSED, *beaver.place))

    def _begin(self, work: Drain | Breach) -> None:
        self.work, self.stack = work, work.flood.stack
        self._enter(State.DRAINING)

    def _fill(self, work: Drain | Breach, hurry: bool) -> None:
        work.advance(hurry and self.state_age > HURRY_AFTER, self.events)
        if not work.done:
            return
        self.work = None
        self.land += work.won
        if isinstance(work, Breach):  # the pools have changed
            self._begin(Drain(self.field, Closing(), self.swimmers, self.level, self.tuning))
            return
        crew.restore_open_dikes(self.beavers)
        self.pools, self.parted = work.pools, work.claim.parted
        if work.closing.laid:
            self._reap(work)
        self.shore.after_drain()
        if self.parted or self.percent >= self.target:
            self._win()
        else:
            self._enter(State.PLAYING)

    def _reap(self, drain: Drain) -> None:
        dry = [swimmer for swimmer in self.swimmers if self.field.at(*swimmer.place) != SEA]
        self.swimmers = [swimmer for swimmer in self.swimmers if swimmer not in dry]
        self.tally.reap(drain, [swimmer for swimmer in dry if not swimmer.keeper])
        for mill in self.mills:
            if not mill.turning and mill.is_dry(self.field):
                self._turn_mill(mill)

    def _turn_mill(self, mill: Mill) -> None:
        mill.turning = True
        gift = GIFTS[mill.gift]
        self.tally.pay(gift, (mill.x, mill.y), score.MILL_POINTS)
        if gift is Cue.GUST:
            self.gust = GUST_TICKS
        elif gift is Cue.FROST:
            self.frost = FROST_TICKS
        else:
            self.tide.ebb_now()

    def _win(self) -> None:
        place = self.pip.place
        if not self.won_at:
            self.won_at = self.ticks
            if (under := self.level.par - self.ticks // SECOND) > 0:
                self.tally.add_bonus(Cue.UNDER_PAR, place, under * score.POINTS_A_SECOND_UNDER)
        beyond = max(0, self.percent - (self.won_percent or self.target))
        self.tally.add_bonus(
            Cue.WON, place, beyond * score.POINTS_A_PERCENT_OVER * (1 + self.stays)
        )
        self.won_percent = self.percent
        self._enter(State.WON)

    # Losing a life

    def _die(self, beaver: Beaver, cause: str, place: Point) -> None:
        """A stay costs the bonus, not a life. A partner plays on while there are lives."""
        self.death = cause, place
        self.tally.end_chain()
        self.events.append(Event(Cue.LIFE_LOST, *place, kind=cause))
        if self.stays:
            self.chased_off = True
            self.tally.lose_bonus(beaver.place)
        else:
            self.deaths += 1
            self.purse.lives -= 1
        beaver.sitting_out = SITTING_OUT
        if len(self.beavers) > 1 and self.purse.lives and not self.stays:
            beaver.wash_away()
            self.shore.dismiss_crabs()
        else:
            self._enter(State.DYING)

    def _recover(self) -> None:
        for beaver in self.beavers:
            beaver.wash_away()
            beaver.sitting_out = 0
        self.shore.dismiss_crabs()
        if self.chased_off:
            self._enter(State.WON)
        elif self.purse.lives:
            self._enter(State.PLAYING)
        else:
            self._enter(State.LOST, Event(Cue.LOST))

    def _enter(self, state: State, *events: Event) -> None:
        self.state, self.state_age = state, 0
        self.events += events
