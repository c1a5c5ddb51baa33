"""Teaching the game while it is played. A card holds the world still until it has been read."""

from collections.abc import Iterator

from ...input.controls import IGNORE_BUTTONS, Controls
from ...input.keys import SEATS
from ...palette.roles import GOLD
from ...rules.events import Cue
from ...rules.tide import CYCLE
from ...rules.units import SECOND
from ...rules.world import State, World
from ...storage import Store
from ...view import sprites, text
from ...view.screen import FIELD_HEIGHT
from .lessons import CARDS, Card

BETWEEN_CARDS = 8 * SECOND  # of play, unless a lesson cannot wait
CRAB_NOTICE = 3 * SECOND  # before the flood
HINT_TIME = 5 * SECOND
# Lessons that are due once something has happened.
AFTER = {
    Cue.RAISED: "daring",
    Cue.CLOSE_SHAVE: "shave",
    Cue.BREACH: "breach",
    Cue.NETTED: "netting",
}
# Lessons that need only a line, which stops nothing.
HINTS = {
    "running": "Keep going along a path and Pip runs",
    "par": "Win before the par clock runs out for a bonus",
}


class Coach:
    def __init__(self, store: Store, controls: Controls, world: World) -> None:
        self._store, self._world, self._say = store, world, controls.say
        level, worth = world.level, world.scoring.worth
        pay = f" Points x{worth / 100:g}." if worth > 100 else ""
        goal = f"{world.goal.words(world.target)}.{pay} {level.hint}"
        self.card: Card | None = Card(sprites.PIP_DOWN, level.name, goal)
        self.prompt = "{build}: go on    {pause}: pause"
        self._key = ""  # the card's lesson; the opening card has none
        present = {world.goal.name: True, "current": level.has_currents, "storm": level.storm}
        self._of_the_level = [key for key, here in present.items() if here and key in CARDS]
        self._age = 0
        self._happened: list[str] = []
        self._last_card_at = -BETWEEN_CARDS
        self._hint, self._hint_until = "", 0

    def hint(self, auto_build: bool) -> str:
        world = self._world
        if "building" in self._taught:
            return self._hint if world.ticks < self._hint_until else ""
        if any(beaver.dike for beaver in world.beavers):
            return "Reach any shore to close the dike. You can back up"
        if world.dikes:
            return "" if world.work else "No water is cut off yet. Build on to another shore"
        steer = "Steer" if auto_build else "Hold {build} and steer"
        if len(world.beavers) > 1:
            return steer.format(build="your build button") + " into the water"
        return self._say("{move}: walk. " + steer + " into the water")

    def follow_tick(self) -> None:
        """Call after each tick of the world."""
        world = self._world
        cues = {event.cue for event in world.events}
        self._happened += [
            key for cue, key in AFTER.items() if cue in cues and key not in self._happened
        ]
        if world.scoring.points:
            self._teach("building")
        if "building" in self._taught and world.ticks >= self._hint_until:
            if Cue.RUNNING in cues:
                self._show_hint("running")
            elif world.won_at == 0 and world.scoring.worth > 100:
                self._show_hint("par")
        if world.state is State.PLAYING:
            self._next_card()

    def hold(self, confirmed: bool, moved: bool) -> bool:
        """Call once a frame. Tells whether a card is holding the world still.

        Setting out is enough to dismiss a level's name.
        """
        self._age += 1
        read = (self._age > IGNORE_BUTTONS and confirmed) if self._key else (confirmed or moved)
        if self.card and read:
            self._teach(self._key)
            self.card = None
            self._next_card()
        return self.card is not None

    def draw(self) -> None:
        if not self.card:
            return
        lines = list(text.lines(self.card.words, 172))
        if not self._key and len(self._world.beavers) > 1:
            lines += [
                self._say(name.title() + ": {move}, and {build}", seat)
                for seat, name in enumerate(SEATS)
            ]
        height = 32 + text.LINE * len(lines)
        top = 10 if self._focus_y() > FIELD_HEIGHT // 2 else FIELD_HEIGHT - height - 10
        text.panel(26, top, 204, height)
        self.card.sprite.draw(41, top + 19)
        text.big(54, top + 6, self.card.title[:21], GOLD)
        for number, line in enumerate(lines):
            text.paragraph(54, top + 17 + number * text.LINE, 172, line)
        if self._age > IGNORE_BUTTONS or not self._key:
            text.right(224, top + height - 11, self._say(self.prompt), text.QUIET)

    @property
    def _taught(self) -> list[str]:
        return self._store.save.taught

    def _focus_y(self) -> int:
        """The height of what the card must not cover."""
        world = self._world
        if (digger := world.shore.digger) and digger.kind == self._key:
            return digger.place[1]
        return next((s.y for s in world.swimmers if s.kind == self._key), world.pip.y)

    def _teach(self, lesson: str) -> None:
        if lesson and lesson not in self._taught:
            self._store.change(lambda save: save.teach(lesson))

    def _show_hint(self, lesson: str) -> None:
        if lesson not in self._taught:
            self._teach(lesson)
            self._hint, self._hint_until = HINTS[lesson], self._world.ticks + HINT_TIME

    def _next_card(self) -> None:
        """Only while everyone is ashore: nobody should come back from reading to an open dike."""
        world = self._world
        if self.card or any(beaver.dike for beaver in world.beavers):
            return
        due = list(self._dangers())
        settled = world.land and "crab" in self._taught  # or the tide's card would follow at once
        if settled and world.ticks - self._last_card_at >= BETWEEN_CARDS:
            due += self._chances()
        if key := next((key for key in due if key not in self._taught), None):
            self._key, self.card, self._age = key, CARDS[key], 0
            self._last_card_at = world.ticks

    def _dangers(self) -> Iterator[str]:
        world = self._world
        yield from (swimmer.kind for swimmer in world.swimmers)
        if world.tide.clock >= CYCLE // 2 - CRAB_NOTICE:
            yield "crab"
        if (digger := world.shore.digger) and digger.kind in CARDS:
            yield digger.kind
        yield from self._of_the_level
        if len(world.beavers) > 1:
            yield "partner"

    def _chances(self) -> Iterator[str]:
        world = self._world
        crowded = sum(swimmer.keeper for swimmer in world.swimmers) > 1
        cornered = any(pool.nearly_netted for pool in world.pools.by_id.values())
        if (crowded or cornered) and not world.level.parting_wins:
            yield "netting"
        yield from self._happened
        if world.daring.next_start > 1 and "daring" in self._taught:
            yield "chain"
        yield from (mill.gift for mill in world.gifts.mills if not mill.turning)
