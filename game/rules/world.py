"""One sea being played, and the order in which things happen in a tick."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from itertools import zip_longest

from ..fill import Claim
from .beavers import crew
from .beavers.beaver import Beaver
from .chance import Chance
from .creatures.kinds import BY_MARK, goal_of
from .creatures.shore import Shore
from .creatures.swimmer import Swimmer, Waters
from .events import Cue, Event
from .gifts import Gifts
from .goal import DrainSea, Progress, Standing, target_for, tuning_for
from .points.daring import Daring
from .points.score import Purse
from .points.scoring import Scoring
from .sea.banks import banks_of
from .sea.breach import Breach
from .sea.break_out import LEAP, open_water, way_out
from .sea.coast import Coast
from .sea.drain import Closing, Drain
from .sea.field import SEA, Field
from .sea.find import find_of
from .sea.pools import Pools
from .sea.tide import Tide
from .sea.weak_spot import WeakSpot, find_weak_spots
from .tools import Kit, Tool
from .tuning import HURRY_AFTER, PumpStack, Tuning
from .units import SECOND, TILE, Command, Point

DEATH_HOLD = SECOND * 3 // 2
SITTING_OUT = 2 * SECOND
MEDAL_PERCENT = 90  # which a beaver may stay on for


class State(Enum):
    PLAYING = auto()
    DRAINING = auto()  # also while the sea pours through a breach
    DYING = auto()
    WON = auto()
    LOST = auto()


class World:
    def __init__(
        self,
        coast: Coast,
        tuning: Tuning,
        purse: Purse,
        chance: Chance,
        factor: int = 1,
        tools: Sequence[Tool] = (),
    ) -> None:
        tuning = tuning_for(coast, tuning)
        self.coast, self.tuning, self.purse, self.chance = coast, tuning, purse, chance
        self.events: list[Event] = []  # of the last tick
        self.kit = kit = Kit(tools, self.events)
        self.perks = kit.perks
        self.target = target_for(coast, tuning, tools)
        self.goal = goal_of(coast)
        self.field = Field(coast)
        start = self.field.start(coast)
        if start is None:
            raise ValueError("coast must have Pip's start on a shore")
        self.beavers = crew.place_beavers(self.field, start, tuning.players)
        self.pip = self.beavers[0]
        self.swimmers = [
            BY_MARK[mark](x * TILE + TILE // 2, y * TILE + TILE // 2, chance)
            for mark, x, y in coast.find("".join(BY_MARK))
        ]
        self.shore = Shore(coast, self.field, self.beavers, kit, chance, self.events)
        self.scoring = Scoring(purse, factor, self.events)
        self.daring = Daring(self.beavers, kit, self.events)
        self.tide = Tide()
        self.gifts = Gifts(coast, self.tide, self.scoring, kit, self.events, self.daring)
        self.find = find_of(coast)
        self.banks = banks_of(coast, self.field, self.find)
        self.work: Drain | Breach | None = None  # the fill that is holding the world still
        self.stack = PumpStack(tuning.pump.stack_bytes)  # the latest fill's
        self.state = State.PLAYING
        self.state_age = 0
        self.ticks = 0  # not counting those in which a fill or a death held the world still
        self.land = 0  # cells won
        self.dikes = 0
        self.deaths = 0
        self.death: tuple[str, Point] = ("", start)  # the last one's cause and place
        self.parted = False
        self.won_at = 0  # the tick in which the target was first reached
        self.won_percent = 0  # at the latest win
        self.stayed = False
        self.waters = Waters(
            self.field, self.beavers, self.tide, chance, self.events, self.shore.thin_walls
        )
        self._leapers: list[Swimmer] = []  # those that are breaking out of their pool
        self._has_currents = coast.has_currents

    @property
    def claim(self) -> Claim | None:
        return self.work.claim if isinstance(self.work, Drain) else None

    @property
    def percent(self) -> int:
        return (self.land + (self.work.won if self.work else 0)) * 100 // self.field.first_sea

    @property
    def pools(self) -> Pools:
        return self.shore.pools

    @property
    def progress(self) -> Progress:
        now = Standing(self.percent, self.target, self.swimmers, self.gifts.mills)
        return self.goal.progress(now)

    @property
    def timber_left(self) -> int | None:
        return None if self.won_at else self.goal.timber_left(self.dikes)

    @property
    def pace(self) -> int:
        """The percent of their usual speed at which swimmers now move."""
        return self.coast.pace * (100 + self.perks.faster_swimmers) * self.tide.speed // 10_000

    @property
    def over(self) -> bool:
        return self.state in (State.WON, State.LOST)

    @property
    def may_stay(self) -> bool:
        """Whether it is won short of the medal, with water left to drain for it."""
        is_final = self.stayed or self.goal.boss or self.goal.free_tries
        is_short = self.state is State.WON and self.percent < MEDAL_PERCENT
        return is_short and not is_final and SEA in self.field.cells

    def stay(self) -> None:
        """Play on for the medal alone. Nothing more is paid, and a bite only ends the sea."""
        self.goal, self.target, self.stayed = DrainSea(self.coast), MEDAL_PERCENT, True
        self.events.clear()
        self._enter(State.PLAYING, Event(Cue.STAYED, *self.pip.place))

    def retune(self, tuning: Tuning) -> None:
        """Change the settings, from the next drain on. The number of players cannot change."""
        self.tuning = tuning_for(self.coast, replace(tuning, players=len(self.beavers)))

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
        self.gifts.tick()
        self.daring.tick()
        for beaver, command in zip_longest(self.beavers, commands[: len(self.beavers)]):
            self._move_beaver(beaver, command or Command())
        self.shore.scare_digger()
        for phase in (self._move_tide, self._move_swimmers, self._move_crabs, self._dig):
            if self.state is State.PLAYING:
                phase()

    def _move_beaver(self, beaver: Beaver, command: Command) -> None:
        if beaver.sitting_out:
            beaver.sitting_out -= 1
            return
        for _ in range(crew.steps_due(beaver, self.ticks, self.coast, self.gifts.gust, self.perks)):
            self._step(beaver, command)
        if beaver.running and beaver.between_cells:
            self._step(beaver, command)
        if self.state is State.PLAYING:
            beaver.end_tick(self.events)
            if beaver.fallen_in:
                self._die(beaver, "sea", beaver.place)

    def _step(self, beaver: Beaver, command: Command) -> None:
        if self.state is not State.PLAYING or beaver.sitting_out:
            return
        was_ashore = not beaver.dike
        beaver.step(command, self.events)
        if not beaver.dike:
            return
        if was_ashore:
            if not self.dikes:
                beaver.berth = beaver.dike[0]
            self.daring.begin(beaver)
            self.gifts.begin_dike(beaver.place)
        for swimmer in self.swimmers:
            swimmer.make_way(self.field, beaver.place)
        biters = list(filter(self.is_harmful, self.swimmers))
        self.daring.follow(beaver, biters)
        if beaver.closed:
            self._close_dike(beaver, biters)
        elif touching := [swimmer for swimmer in biters if swimmer.covers(beaver.x, beaver.y)]:
            self._bite(beaver, touching[0], beaver.place)

    def _move_tide(self) -> None:
        if self.tide.tick():
            self.events.append(Event(Cue.FLOOD if self.tide.flooding else Cue.EBB))
            sent = [swimmer.at_tide(self.waters) for swimmer in self.swimmers]
            self.shore.turn_tide(self.tide, next(filter(None, sent), None))

    def _move_swimmers(self) -> None:
        pace, self.waters.decoy = self.pace, self.gifts.decoy
        for swimmer in () if self.gifts.frost else self.swimmers:
            swimmer.tick(self.waters, pace)
            if self._has_currents and (current := self.coast.current_at(swimmer.place)):
                swimmer.drift(self.field, current)
            bite, rammed, swimmer.bite, swimmer.rammed = swimmer.bite, swimmer.rammed, None, None
            if bite and self.is_harmful(swimmer):
                self._bite(max(self.beavers, key=lambda beaver: bite in beaver.dike), swimmer, bite)
                return
            if rammed and not self.shore.digger:
                self._breach(rammed)
                return

    def _move_crabs(self) -> None:
        if pinch := self.shore.move_crabs():
            crab, beaver = pinch
            self._die(beaver, "crab", (crab.x, crab.y))

    def _dig(self) -> None:
        if spot := self.shore.dig():
            self._breach(spot)

    # Draining and flooding

    def _close_dike(self, beaver: Beaver, biters: Sequence[Swimmer]) -> None:
        """A frozen swimmer gives no close shave."""
        closing = crew.close_dike(
            beaver, self.beavers, self.daring, () if self.gifts.frost else biters
        )
        self.land += len(closing.laid)
        self.dikes += 1
        self.shore.dismiss_crabs()
        self.begin_drain(closing)
        self.events.append(Event(Cue.DIKE_CLOSED, *beaver.place))

    def begin_drain(self, closing: Closing, wait: int = 0) -> None:
        for swimmer in self.swimmers:
            swimmer.before_drain(self.field, self.pools)
        perks = self.gifts.perks_for(closing)
        drain = Drain(
            self.field, closing, self.swimmers, self.coast, self.tuning, perks, self.banks
        )
        drain.wait = wait
        self._begin(drain)

    def _breach(self, spot: WeakSpot) -> None:
        self.shore.wash_out(spot.gap)
        crew.lift_open_dikes(self.beavers)
        self._begin(Breach(self.field, spot, self.tuning))
        self.events.append(Event(Cue.BREACH, *spot.place))

    def _begin(self, work: Drain | Breach) -> None:
        self.work, self.stack = work, work.stack
        self._enter(State.DRAINING)

    def _fill(self, work: Drain | Breach, hurry: bool) -> None:
        work.advance(hurry and self.state_age > HURRY_AFTER, self.events)
        if not work.done:
            return
        self.work = None
        self.land += work.won
        if isinstance(work, Breach):  # the pools have changed
            for leaper in self._leapers:
                leaper.leap_to(open_water(self.field, leaper.place))
            self.begin_drain(Closing(), LEAP if self._leapers else 0)
            return
        while self._leapers:
            self._leapers.pop().leapt_from = None
        puddles = self.field.puddles
        crew.restore_open_dikes(self.beavers)
        self.land += puddles - self.field.puddles  # a partner's dike is a causeway through them
        self.shore.pools, self.parted = work.pools, work.claim.parted
        if work.closing.laid:
            self._reap(work)
            self.shore.after_drain()
        if self.parted or self.progress.complete:
            self._win()
            return
        if work.struck and self._break_out(work):
            return
        self._enter(State.PLAYING)
        cause = self.goal.after_dike(self.dikes) if work.closing.laid else None
        if self.goal.free_tries:  # a puzzle's puddles stay, so they can put its target out of reach
            sea = self.field.first_sea
            if cause or (sea - self.field.puddles) * 100 // sea < self.target:
                self._enter(State.LOST)
        elif cause:
            self._die(self.pip, cause, self.pip.place)

    def _reap(self, drain: Drain) -> None:
        laid = drain.closing.laid
        dry = [swimmer for swimmer in self.swimmers if self._is_aground(swimmer, laid)]
        self.swimmers = [s for s in self.swimmers if s not in dry and s not in drain.struck]
        self.swimmers += [piece for boss in drain.struck for piece in boss.break_free(self.chance)]
        loose = [swimmer for swimmer in dry if not swimmer.is_fish]
        self.events += drain.deeds()
        self.events += [
            Event(Cue.STRANDED if s.bites else Cue.RESCUED, *s.place, kind=s.kind) for s in loose
        ]
        mills = self.gifts.after_drain(drain, self.field)
        for swimmer in self.swimmers:
            swimmer.pumped(self.gifts.mills)
        sheep, found = sum(not swimmer.bites for swimmer in loose), self._raise_find()
        if not self.stayed:
            self.scoring.reap(drain, sheep, mills, found)

    def _break_out(self, drain: Drain) -> bool:
        """Burst a dike for the first of the bosses just struck that wants more room."""
        field, pools = self.field, self.pools
        spots = find_weak_spots(field, pools, self.beavers, self.chance)
        for boss in drain.struck:
            area = pools.by_id[pools.regions[boss.y * field.width + boss.x]].area
            spot = way_out(field, pools, boss.place, spots, drain.closing.laid)
            if spot and boss.breaks_out(area):
                self._leapers = [s for s in self.swimmers if s.boss and s.place == boss.place]
                self.shore.dismiss_digger()
                self._breach(spot)
                return True
        return False

    def _raise_find(self) -> bool:
        """Whether the last water has just left the find."""
        find = self.find
        if not find or find.raised or not find.is_dry(self.field):
            return False
        find.raised = True
        self.events.append(Event(Cue.FOUND, *find.place, kind=find.kind))
        return True

    def _is_aground(self, swimmer: Swimmer, laid: Sequence[Point]) -> bool:
        """A dike can be laid right through a swimmer that does no harm."""
        speared = not self.is_harmful(swimmer) and any(swimmer.covers(*cell) for cell in laid)
        return speared or self.field.at(*swimmer.place) != SEA

    def _win(self) -> None:
        place = self.pip.place
        if not self.won_at:
            self.won_at = self.ticks
            self.scoring.win(self.ticks // SECOND, self.goal.par, not self.deaths, place)
        self.won_percent = self.percent
        self._enter(State.WON, Event(Cue.WON, *place))

    # Losing a life

    def is_harmful(self, swimmer: Swimmer) -> bool:
        if swimmer.stunned:
            return False
        return swimmer.bites and not (swimmer.stings and self.perks.sting_proof)

    def _bite(self, beaver: Beaver, swimmer: Swimmer, place: Point) -> None:
        if self.kit.spare_bite(place):
            beaver.wash_away()
        else:
            self._die(beaver, swimmer.kind, place)

    def _die(self, beaver: Beaver, cause: str, place: Point) -> None:
        """Lose a life, unless the sea is already won. With two beavers, the other plays on."""
        self.death = cause, place
        self.daring.end_chain()
        self.events.append(Event(Cue.LIFE_LOST, *place, kind=cause))
        if self.goal.free_tries:
            self.deaths += 1
            self._enter(State.LOST)
            return
        if self.stayed:
            self.events.append(Event(Cue.CHASED_OFF, *place))
        else:
            self.deaths += 1
            self.scoring.lose_life()
        beaver.sitting_out = SITTING_OUT
        if len(self.beavers) > 1 and self.purse.lives and not self.stayed:
            beaver.wash_away()
            self.shore.dismiss_crabs()
        else:
            self._enter(State.DYING)

    def _recover(self) -> None:
        for beaver in self.beavers:
            beaver.wash_away()
            beaver.sitting_out = 0
        self.shore.dismiss_crabs()
        if self.stayed:
            self._enter(State.WON)
        elif self.purse.lives:
            self._enter(State.PLAYING)
        else:
            self._enter(State.LOST, Event(Cue.LOST))

    def _enter(self, state: State, *events: Event) -> None:
        self.state, self.state_age = state, 0
        self.events += events
