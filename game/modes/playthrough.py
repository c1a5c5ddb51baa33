"""One game, from the first life to the last. Every decision comes in as a call."""

from collections.abc import Sequence
from dataclasses import replace

from ..ghosts.ghost import coast_print
from ..ghosts.tracker import Tracker
from ..rules.chance import Chance
from ..rules.last_field import LastField, just_closed
from ..rules.points.score import MOST_LIVES, Purse, sea_factor
from ..rules.sea.coast import Coast
from ..rules.sea.field import PATH
from ..rules.tools import BOAT_HOLDS, Tool
from ..rules.tuning import Tuning
from ..rules.units import Command
from ..rules.world import State, World
from . import versions
from .medals import medals_of
from .mode import Mode
from .offers import points_for_leaving
from .recording import FIRST_ALGORITHM, Recorder
from .run import Recording, Run, picture_of

CLUE_AFTER = 3  # failed tries
_STILL = (Command(),)


class Playthrough:
    """A game's state, with no drawing or saving.

    `as_run` returns all that is needed to resume it.
    """

    def __init__(
        self,
        mode: Mode,
        seed: int,
        tuning: Tuning,
        number: int = 1,
        purse: Purse | None = None,
        route: Sequence[bool] = (),
        tools: Sequence[Tool] = (),
        polders: Sequence[str] = (),
        berths: Sequence[int] = (),
    ) -> None:
        self.mode, self.seed, self.first = mode, seed, number
        self.purse = purse or Purse(tuning.lives)
        self.route = list(route) or [False] * number  # for each sea begun: the richer coast?
        self.tools = list(tools)
        self.finished = False  # it has sailed on from its last sea
        self.crossing = False  # it has sailed on, and waits for `cross`
        self.last_field: LastField | None = None
        self.rival = ""  # the code of the player's best ghost, as it was when this sea began
        self.restarts = 0  # of this sea
        self._polders = list(polders)  # of the seas that it has sailed on from
        self._begin_sea(tuning, berths)

    @property
    def number(self) -> int:
        return len(self.route)

    @property
    def players(self) -> int:
        return len(self.world.beavers)

    @property
    def at_last_sea(self) -> bool:
        return self.number == self.mode.length

    @property
    def over(self) -> bool:
        """Whether the last life is lost or the last sea is finished."""
        return self.finished or not self.purse.lives

    @property
    def played(self) -> bool:
        """Whether anything has been done: a dike begun, a life lost or a sea sailed on from."""
        world = self.world
        building = any(beaver.dike for beaver in world.beavers)
        return bool(building or world.dikes or world.deaths or self.number > self.first)

    @property
    def score(self) -> int:
        """For the table. A puzzle's points count only once it is solved."""
        world = self.world
        trying = world.goal.free_tries and not world.won_at
        return self._start.score if trying else self.purse.score

    @property
    def hints(self) -> list[str]:
        """The coast's hint, and after some failed tries its clue."""
        coast, failed = self.world.coast, self.restarts + (self.world.state is State.LOST)
        return [*filter(None, [coast.hint, coast.clue if failed >= CLUE_AFTER else ""])]

    @property
    def may_stay(self) -> bool:
        return self.mode.has_medals and self.world.may_stay

    @property
    def medals(self) -> int:
        return medals_of(self.world)

    @property
    def polders(self) -> list[str]:
        """A picture of each sea won, in a mode that has a wind."""
        still_here = self.mode.force and self.world.won_at and not (self.crossing or self.finished)
        return [*self._polders, picture_of(self.world.field)] if still_here else self._polders

    @property
    def tools_on_offer(self) -> list[Tool]:
        return self.mode.tools_on_offer(self.seed, self.number, self.tools)

    @property
    def boat_is_full(self) -> bool:
        return len(self.tools) >= BOAT_HOLDS

    def next_sea(self, richer: bool) -> Coast:
        return self.mode.coast(self.seed, self.number + 1, richer, self._chance(self.number + 1))

    # Decisions

    def tick(self, *commands: Command) -> None:
        """One command for each beaver. A beaver with none stands still."""
        world, tuning = self.world, self.world.tuning
        commands += _STILL * (len(world.beavers) - len(commands))
        if world.state is State.PLAYING:
            algorithm = FIRST_ALGORITHM if world.coast.algorithm else tuning.pump.algorithm
            self.recorder.add(commands, tuning.leak, algorithm)
        world.tick(*commands)
        if world.work:
            self.last_field = just_closed(world) or self.last_field
        if self.tracker:
            self.tracker.follow_tick()

    def retune(self, tuning: Tuning) -> None:
        self._tuning = replace(tuning, players=self.players)
        self.world.retune(self.mode.tuned(tuning))

    def try_again(self) -> None:
        """Begin this sea again, with the score and the lives that it began with.

        Each beaver starts where its first dike did, since a later one may have left from that.
        """
        purse, start = self.purse, self._start
        purse.lives, purse.score, purse.next_life = start.lives, start.score, start.next_life
        self.restarts += 1
        self._begin_sea(self._tuning, [at for beaver in self.world.beavers for at in beaver.berth])

    def settle(self) -> None:
        """Finish any fill at once."""
        while self.world.work:
            self.tick(Command(hurry=True))

    def stay(self) -> None:
        if self.may_stay:
            self.recorder.add_stay()
            self.world.stay()

    def sail_on(self) -> None:
        """Leave a won sea, for the ending, a crossing or the next sea."""
        self._polders = self.polders
        if self.at_last_sea:
            self.finished = True
        elif self.tools_on_offer:
            self.crossing = True
        else:
            self._sail_to(richer=False)

    def cross(self, richer: bool, tool: Tool | None, drop: Tool | None = None) -> None:
        """Take a tool, in place of `drop` if the boat is full. With none, take points."""
        if tool and self.boat_is_full and drop not in self.tools:
            raise ValueError("drop must be one of the tools in a full boat")
        self.crossing = False
        if not tool:
            self.purse.earn(points_for_leaving(self.number))
        elif drop:
            self.tools.remove(drop)
        self._sail_to(richer, tool)

    def as_run(self) -> Run:
        """The game in the form in which it is saved. It must not be over."""
        coast, ghost = self.mode.codes()
        sea = None if self.crossing else replace(self._start, inputs=str(self.recorder))
        return Run(
            self.seed,
            **vars(self.purse),
            route=list(self.route),
            tools=list(self.tools),
            polders=list(self.polders),
            mode=self.mode.name,
            force=self.mode.force,
            players=self.players,
            generator=versions.GENERATOR,
            sea=sea,
            won=bool(self.world.won_at),
            first=self.first,
            table=self.mode.table(self.players).key,
            coast=coast,
            ghost=ghost,
            rival=self.rival if self.world.won_at else "",
            restarts=self.restarts,
        )

    def _sail_to(self, richer: bool, taken: Tool | None = None) -> None:
        purse, tuning = self.purse, self._tuning
        self.route.append(richer)
        self.restarts = 0
        purse.lives = self.mode.lives_for(self.number, purse.lives, tuning.lives, self.tools)
        if taken:
            self.tools.append(taken)
            purse.lives = min(purse.lives + taken.perks.spare_lives, MOST_LIVES)
        self._begin_sea(tuning)

    def _begin_sea(self, tuning: Tuning, berths: Sequence[int] = ()) -> None:
        self._tuning = tuning  # the player's, without any coast's own pump
        chance = self._chance(self.number)
        coast = self.mode.coast(self.seed, self.number, self.route[-1], chance)
        tuning, factor = self.mode.tuned(tuning), sea_factor(self.number, self.route[-1])
        self.world = World(coast, tuning, self.purse, chance, factor, self.tools)
        for beaver, x, y in zip(self.world.beavers, berths[::2], berths[1::2], strict=False):
            if self.world.field.at(x, y) == PATH:
                beaver.x, beaver.y = beaver.berth = x, y
        self.recorder = Recorder()
        tracked = self.mode.has_medals
        self.tracker = Tracker(self.world, self.seed, versions.SCORING) if tracked else None
        self._start = Recording(
            versions.PLAY,
            tuning.target,
            **vars(self.purse),
            inputs="",
            coast=coast_print(coast),
            berths=[*berths],
        )

    def _chance(self, number: int) -> Chance:
        """Each sea has its own random stream, so a shared seed gives everyone the same starts."""
        return Chance(Chance(self.seed).below(1 << 32) + number)
