"""Following a route, either exactly or by pressing keys with a person's timing."""

from abc import ABC, abstractmethod
from itertools import pairwise

from game.input.buttons import WAYS, Button, Held
from game.input.steering import Steering
from game.rules.beavers.beaver import Beaver
from game.rules.chance import Chance
from game.rules.sea.field import SEA
from game.rules.units import DIRECTIONS, SECOND, Command, Direction, Point, ahead, distance
from game.rules.world import World

from .shores import way_to
from .styles import Style

BETWEEN_PRESSES = SECOND // 10
MOST_OVERLAP = 4  # ticks for which the old key may still be down
OVERSHOT = 10  # cells past a corner, or to one side of the way, at which it knows that it is lost
KEY_OF = {way: button for button, way in WAYS.items()}


class Hands(ABC):
    reach = 0  # how many cells from a place still counts as having arrived

    def __init__(self, beaver: Beaver) -> None:
        self.beaver = beaver
        self.route: list[Point] = []  # places still to pass, the next one last

    def follow(self, route: list[Point]) -> None:
        self.route = route

    @abstractmethod
    def command(self) -> Command:
        """Call once a tick. It empties `route` at its end, or when it has lost its way."""


class ExactHands(Hands):
    def __init__(self, world: World, beaver: Beaver) -> None:
        super().__init__(beaver)
        self._world = world

    def command(self) -> Command:
        world, beaver, route = self._world, self.beaver, self.route
        here = beaver.place
        if beaver.between_cells:
            # It may be carried over the next even cell in this tick: say what to do there.
            if not (world.gifts.gust or world.coast.current_at(here) or world.perks.faster_dike):
                return Command()
            here = ahead(here, beaver.heading)
        while route and route[-1] == here:
            route.pop()
        way = way_to(here, route[-1]) if route else None
        if not way or way not in DIRECTIONS:
            self.route = []
            return Command()
        setting_out = not beaver.dike and beaver.field.at(*ahead(here, way)) == SEA
        # A press on the move would be taken for a near miss of any path close by.
        return Command() if setting_out and beaver.moving else Command(way, build=True)


class HumanHands(Hands):
    """Each turn comes early or late, and keys overlap. They go through the game's own steering."""

    reach = 4

    def __init__(self, beaver: Beaver, style: Style, chance: Chance) -> None:
        super().__init__(beaver)
        self.held: Held = {}
        self._style, self._chance = style, chance
        self._steering = Steering()
        self._ways: list[Direction] = []  # to each place of the route
        self._release: dict[Button, int] = {}  # ticks until each of these keys comes up
        self._late = 0  # how many ticks late the next turn will be; negative is early
        self._since_press = self._still = 0

    def follow(self, route: list[Point]) -> None:
        """Reduce the route to its corners."""
        places = list(dict.fromkeys([self.beaver.place, *route[::-1]]))
        self.route, self._ways, self._still = [], [], 0
        for start, end in reversed(list(pairwise(places))):
            way = way_to(start, end)
            if way not in DIRECTIONS:
                self.route, self._ways = [], []
            elif way not in self._ways[-1:]:
                self.route.append(end)
                self._ways.append(way)

    def command(self) -> Command:
        self.held = {
            button: age + 1 for button, age in self.held.items() if self._release.get(button, 1) > 0
        }
        self._release = {b: left - 1 for b, left in self._release.items() if b in self.held}
        self._since_press += 1
        self._still = 0 if self.beaver.moving else self._still + 1
        if self.route:
            self._look_ahead()
        if not self.route:
            self.held = {}
        elif self._since_press >= BETWEEN_PRESSES:
            self._press(self._ways[-1], self.route[-1])
        return self._steering.command(self.held, self.beaver, auto_build=False)

    def _look_ahead(self) -> None:
        """Move on to the next leg when it seems to be time."""
        beaver, corner, way = self.beaver, self.route[-1], self._ways[-1]
        to_go = (corner[0] - beaver.x) * way[0] + (corner[1] - beaver.y) * way[1]
        astray = not beaver.dike and distance(ahead(beaver.place, way, to_go), corner) > OVERSHOT
        stuck = self._still > self._style.sees_late
        if stuck or (astray and self._since_press > self._style.sees_late):
            self.route = []
        elif KEY_OF[way] not in self.held:
            pass
        elif len(self.route) == 1 and beaver.dike:
            self.route = self.route if to_go > -OVERSHOT else []
        elif to_go <= max(0, -self._late) * (2 if beaver.running else 1):
            self._late -= 1
            if self._late < 0:
                del self.route[-1], self._ways[-1]

    def _press(self, way: Direction, corner: Point) -> None:
        key, beaver = KEY_OF[way], self.beaver
        if beaver.dike or beaver.field.at(*ahead(corner, way, -1)) == SEA:
            self.held.setdefault(Button.BUILD, 0)
        else:
            self.held.pop(Button.BUILD, None)
        if key in self.held and key not in self._release:
            return
        for old in self.held.keys() & WAYS.keys():
            self._release.setdefault(old, self._chance.below(MOST_OVERLAP + 1))
        self._release.pop(key, None)
        self.held[key], self._since_press, self._late = 0, 0, self._jitter()

    def _jitter(self) -> int:
        """A random timing error, in ticks.

        The sum of twelve uniform draws is nearly normal, with a deviation of 1000.
        """
        thousandths = sum(self._chance.between(-500, 500) for _ in range(12))
        return (thousandths * self._style.jitter * SECOND + 500_000) // 1_000_000
