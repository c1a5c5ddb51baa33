"""Teaching the game while it is played.

Only a boss, or a creature that is new, has a card, before its sea begins. A sea has one at most.
Every other lesson is a line that stops nothing.
"""

from collections.abc import Callable, Container, Iterator
from functools import lru_cache
from itertools import chain

from ...input.controls import WAYS, Button, Controls
from ...modes import Playthrough
from ...palette.roles import GOLD
from ...rules.events import Cue
from ...rules.sea.field import PUDDLE
from ...rules.units import SECOND
from ...storage import Store
from ...ui import layout, sprites, text
from ...ui.layout import Box, Part
from ...view.cast.boss_shows import entrance, show_of
from ...view.readouts.clearing import body_of, clearest, places_near, round_about
from ...view.readouts.labels import BANNER, PAR_CLOCK
from .count_in import CountIn
from .lessons import CARDS, CLOSING, Card, pictured

LINE_TIME, TURN_TIME = 4 * SECOND, 5 * SECOND // 2
BETWEEN_LINES = 2 * SECOND  # unless a lesson cannot wait
JUST_NOW = 2 * SECOND  # a lesson that is not begun by then waits for the next time
CARD_WIDTH, BEAVER_WIDTH = 200, 120
AFTER = {
    Cue.BREACH: "breach",
    Cue.NETTED: "netting",
    Cue.RAISED: "daring",
    Cue.CLOSE_SHAVE: "shave",
    Cue.RUNNING: "running",
}
NEEDS = {"shave": "daring", "chain": "daring"}  # whose words they use
BEAVERS = {"Pip": sprites.PIP.down, "Wren": sprites.WREN.down}

LessonCue = tuple[str, Box | None]  # its key, and what it points at


@lru_cache(1)
def _lessons_left(taught: tuple[str, ...]) -> set[str]:
    return CARDS.keys() - taught


class Coach:
    def __init__(self, store: Store, controls: Controls, game: Playthrough) -> None:
        world = game.world
        self._store, self._controls, self._world = store, controls, world
        self.opening = True  # the sea waits for the player to set out
        self._count_in = CountIn(world)
        self._introducing = game.number == game.first and game.players > 1
        new = (s.kind for s in world.swimmers if s.bites and s.kind not in self._taught)
        self._new = "" if self._introducing else next(new, "")  # the kind that has a card
        self._entering = show_of(world)  # a boss has its card every time
        self._new = next((s.kind for s in world.swimmers if s.boss), self._new)
        self._key = ""  # of the line
        self._age = 0  # frames, of the card or the line, or since the last
        self._waited = 0  # frames, before the sea began
        self._happened: dict[str, int] = {}  # the tick at which each last did

    @property
    def card(self) -> Card | None:
        is_due = self.opening and (self._entering or self._new not in self._taught)
        return CARDS.get(self._new) if is_due else None

    @property
    def subject(self) -> Box | None:
        """What the card or the line explains. A boss's card shows the boss itself."""
        wanted = self._new if self.card else self._key
        if not wanted or self._entering or self._world.over:
            return None
        lessons = chain(self._dangers([wanted]), self._chances([wanted]))
        return next((box for key, box in lessons if key == wanted), None)

    def hint(self, auto_build: bool) -> str:
        world, coast = self._world, self._world.coast
        if self.card or world.over:
            return ""
        if beat := self._count_in.beat:
            return f"Going on in {beat}"
        line = CARDS[self._key].line if self._key else self._basics(auto_build)
        line = line and self._controls.say(line)
        goal = world.goal.words(world.target)
        if self.opening:  # they take turns, so that there is one sentence at a time
            turns = [*filter(None, (f"{coast.name}: {goal}", coast.hint, line))]
            return turns[self._waited // TURN_TIME % len(turns)]
        return line or ((coast.hint or goal) if world.ticks < TURN_TIME else "")

    def begin(self) -> None:
        """Go straight to play."""
        self.opening, self._new, self._entering = False, "", None

    def come_back(self) -> None:
        """From a screen that has hidden the field."""
        self._count_in.begin()

    def hold(self) -> bool:
        """Call once a frame. Tells whether the world is held still."""
        controls = self._controls
        if not (self.opening or self._count_in.beat):
            self._age += 1
            self._choose_line()
            return False
        confirmed = controls.pressed(Button.BUILD) or bool(controls.click or controls.fingers.tap)
        steered = any(way in controls.held for way in WAYS) or bool(controls.fingers.swipe)
        if self.card:
            self._age += 1
            if self._age == 1:
                controls.guard.new_screen(deaf=True)
            elif confirmed:
                self._teach(self._new)
                self._entering = None
            return True
        self._waited += 1
        self.opening &= not (steered or confirmed)
        self._count_in.update(steered)
        held = self.opening or bool(self._count_in.beat)
        self._age += 0 if held else 1
        self._choose_line()
        return held

    def follow_events(self) -> None:
        """Call after each tick of the world that has any."""
        world = self._world
        self._happened |= {AFTER[e.cue]: world.ticks for e in world.events if e.cue in AFTER}
        if world.scoring.points:
            self._teach("building")

    def draw(self, hint: Box | None, calm: bool = False) -> None:
        """The card, if there is one, clear of the hint too."""
        if not (parts := self._parts(calm)):
            return
        world, box = self._world, layout.box_for(parts)
        kept = [round_about(beaver.place) for beaver in world.beavers]
        kept += [hint] if hint else []
        kept += [subject] if (subject := self.subject) else []
        places = places_near(box.middle, box.width, box.height, margin=BANNER.height)
        layout.dialog(parts, clearest(places, kept, [body_of(s) for s in world.swimmers]))

    def _parts(self, calm: bool) -> list[Part]:
        say = self._controls.say
        if card := self.card:
            prompt = layout.centred(say("{build}: go on"), text.QUIET)
            ready = self._age and not self._controls.guard.deaf
            parts = [pictured(card, CARD_WIDTH)]
            if show := self._entering:
                name, words = (
                    layout.title(card.title, GOLD),
                    layout.centred(card.words, room=CARD_WIDTH),
                )
                parts = [entrance(show, self._age, calm), name, words]
            return [*parts, prompt if ready else layout.gap(prompt.height)]
        if not (self._introducing and self.opening):
            return []
        return [
            layout.pictured(sprite, name, say("{dike_keys}", seat), BEAVER_WIDTH)
            for seat, (name, sprite) in enumerate(BEAVERS.items())
        ]

    @property
    def _taught(self) -> list[str]:
        return self._store.save.taught

    def _teach(self, lesson: str) -> None:
        if lesson not in self._taught:
            self._store.change(lambda save: save.teach(lesson))

    def _basics(self, auto_build: bool) -> str:
        """For a player who has not yet won any land."""
        world = self._world
        if "building" in self._taught:
            return ""
        if any(beaver.dike for beaver in world.beavers):
            return CLOSING
        if world.dikes:
            return "" if world.work else "Nothing is cut off yet. Build on to another shore"
        if auto_build:
            return "Steer into the water"
        if len(world.beavers) > 1:
            return "Hold your build button and steer into the water"
        return "{lay_dike} into the water"

    def _choose_line(self) -> None:
        """A danger breaks in on any other line, which then waits for its next time."""
        if self._key and self._age >= LINE_TIME:
            self._teach(self._key)
            self._key, self._age = "", 0
        if not (wanted := _lessons_left(tuple(self._taught))):
            return
        due = self._untaught(self._dangers, wanted)
        if self._key in due or (self._key and not due):
            return
        if not due and "building" in self._taught and self._age >= BETWEEN_LINES:
            due = self._untaught(self._chances, wanted)
        if due:
            self._key, self._age = due[0], 0

    def _untaught(
        self, lessons: Callable[[Container[str]], Iterator[LessonCue]], wanted: Container[str]
    ) -> list[str]:
        return [key for key, _ in lessons(wanted) if key in wanted and NEEDS.get(key) not in wanted]

    def _dangers(self, wanted: Container[str]) -> Iterator[LessonCue]:
        """Here and in `_chances`, a lesson that takes time to find is sought only if `wanted`."""
        world = self._world
        if digger := world.shore.digger:
            yield digger.kind, round_about(digger.place)
        yield from (("crab", round_about((crab.x, crab.y))) for crab in world.shore.crabs)
        if world.goal.name not in [swimmer.kind for swimmer in world.swimmers]:
            yield world.goal.name, None
        yield from ((s.kind, body_of(s)) for s in world.swimmers if s.kind in wanted)

    def _chances(self, wanted: Container[str]) -> Iterator[LessonCue]:
        world, coast = self._world, self._world.coast
        for key in AFTER.values():
            if key in self._happened and world.ticks - self._happened[key] <= JUST_NOW:
                yield key, None
        if "puddle" in wanted and (puddle := world.field.cells.find(PUDDLE)) >= 0:
            y, x = divmod(puddle, world.field.width)
            yield "puddle", round_about((x, y))
        building = [beaver for beaver in world.beavers if beaver.dike]
        if len(building) > 1:
            yield "partner", None
        if any(coast.current_at(beaver.place) for beaver in building):
            yield "current", None
        if world.daring.next_start > 1 and world.daring.chain_left and not building:
            yield "chain", None
        pools = () if coast.parting_wins else world.pools.by_id.values()
        if any(pool.nearly_netted for pool in pools):
            yield "netting", None
        if coast.storm:
            yield "storm", None
        for mill in world.gifts.mills:
            if mill.gift in wanted and not mill.turning:
                yield mill.gift, round_about((mill.x, mill.y), sprites.MILL.height + layout.GAP)
        if world.scoring.factor > 1 and world.ticks + LINE_TIME < world.goal.par * SECOND:
            yield "par", PAR_CLOCK
