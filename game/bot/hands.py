"""Following a route."""

from ..rules.beavers.beaver import Beaver
from ..rules.sea.field import SEA
from ..rules.units import DIRECTIONS, Command, Point, ahead
from ..rules.world import World
from .shores import way_to


class Hands:
    reach = 0  # how many cells from a place still counts as having arrived

    def __init__(self, world: World, beaver: Beaver) -> None:
        self._world, self.beaver = world, beaver
        self.route: list[Point] = []  # places still to pass, the next one last

    def follow(self, route: list[Point]) -> None:
        self.route = route

    def command(self) -> Command:
        """Call once a tick. It empties `route` at its end, or when it has lost its way."""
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
