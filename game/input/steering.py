"""From the buttons that one player holds to what the player means by them."""

from ..rules.beavers.beaver import Beaver
from ..rules.beavers.turns import KEY_GAP
from ..rules.sea.field import SEA
from ..rules.units import SECOND, Command, ahead
from .buttons import WAYS, Button, Held

TAP_FRAMES = SECOND // 10  # a press that is no longer than this is one step


class DikeWatch:
    """Watches a beaver for the moments after which it must not build unasked."""

    def __init__(self) -> None:
        self._beaver: Beaver | None = None
        self._building = self._out = False

    def stopped(self, beaver: Beaver) -> bool:
        """Whether its dike has ended, or it has lost a life, since the last call."""
        out = bool(beaver.sitting_out)
        stopped = beaver is self._beaver and (
            (out and not self._out) or (self._building and not beaver.dike)
        )
        self._beaver, self._building, self._out = beaver, bool(beaver.dike) and not out, out
        return stopped


class Steering:
    """One for each seat."""

    def __init__(self) -> None:
        self._watch = DikeWatch()
        self._before: Held = {}
        self._may_build = True
        self._tapped: Button | None = None  # it has had its step, and may yet be a tap
        self._rested = KEY_GAP + 1  # frames since a way was held for more than a tap

    def command(self, held: Held, beaver: Beaver, auto_build: bool) -> Command:
        """Call it once a frame, also while the world is held still."""
        before, self._before = self._before, {**held}
        fresh = {key for key in held if key not in before or held[key] <= before[key]}
        if self._watch.stopped(beaver):
            self._may_build = False
        if fresh and not fresh.isdisjoint((*WAYS, Button.BUILD)):
            self._may_build = True

        ways = sorted(filter(WAYS.__contains__, held), key=held.__getitem__)
        move, other, *_ = *map(WAYS.get, ways), None, None
        hurry = Button.BUILD in held
        build = (hurry or auto_build) and self._may_build
        if not move:
            self._tapped = None
            self._rested += 1
            return Command(build=build, hurry=hurry)

        newest = ways[0]
        may_be_tap = not (hurry or beaver.dike) and held[newest] < TAP_FRAMES
        if may_be_tap and newest in fresh and self._rested > KEY_GAP:
            into_water = build and beaver.field.at(*ahead(beaver.place, move)) == SEA
            self._tapped = None if into_water else newest
        elif may_be_tap and newest is self._tapped:
            return Command(build=build)
        else:
            self._tapped, self._rested = None, 0
        return Command(move, build, other, hurry)
