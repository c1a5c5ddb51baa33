"""Cards that teach the game while it is played: the controls, the goal, and each newcomer."""

from collections.abc import Iterator
from typing import NamedTuple

from ..palette.roles import GOLD
from ..rules.units import SECOND
from ..rules.world import State, World
from ..screen import FIELD_HEIGHT
from ..storage import Store
from ..view import sprites, text
from ..view.looks import LOOKS
from ..view.sprites import Sprite

CARD_TIME = 4 * SECOND


class Card(NamedTuple):
    sprite: Sprite
    title: str
    words: str


CARDS = {kind: Card(row.portrait, kind.capitalize(), row.lesson) for kind, row in LOOKS.items()}
CARDS |= {
    "crab": Card(
        sprites.CRAB, "Crab", "Each flood lands more on the shore. Escape by water, or wait inland."
    ),
    "gust": Card(sprites.GIFTS["gust"], "Gust mill", "Drain all round it, and Pip runs faster."),
    "frost": Card(sprites.GIFTS["frost"], "Frost mill", "Drain all round it to freeze the sea."),
    "bell": Card(sprites.GIFTS["bell"], "Bell mill", "Drain all round it to ring in the ebb."),
}


class Coach:
    """A card shows only while Pip is ashore, and on the far side of the field."""

    def __init__(self, store: Store, world: World, auto_build: bool) -> None:
        self._store, self.world, self._auto_build = store, world, auto_build
        self.card: Card | None = None
        self._key = ""
        self._left = 0
        level = world.level
        goal = f"Drain {world.target}% of the sea."
        self._opening: Card | None = Card(sprites.PIP_DOWN, level.name, f"{goal} {level.hint}")

    def update(self) -> None:
        world, told = self.world, self._store.save.taught
        if world.land:
            self._teach("building")
        if "building" not in told and not world.land:
            self.card = self._first_lesson()
        elif world.pip.dike:
            # Setting out dismisses a level's name, and a card that there has been time to read.
            if not self._key or self._left < CARD_TIME // 2:
                self._left, self.card = 0, None
        elif world.state is State.PLAYING:
            self._left -= 1
            if self._left <= 0:
                self._teach(self._key)
                self._key, self.card = next(self._untold(), ("", None))
                self._left = CARD_TIME if self.card else SECOND // 4

    def draw(self) -> None:
        world = self.world
        busy = world.pip.dike and "building" in self._store.save.taught
        if not self.card or busy or world.state is not State.PLAYING:
            return
        if not self._left and world.land:
            return
        top = 2 if world.pip.y > 70 else FIELD_HEIGHT - 39
        text.panel(26, top, 204, 37)
        self.card.sprite.draw(41, top + 19)
        text.big(54, top + 6, self.card.title[:21], GOLD)
        text.paragraph(54, top + 17, 172, self.card.words[:86])

    def _teach(self, lesson: str) -> None:
        if lesson and lesson not in self._store.save.taught:
            self._store.change(lambda save: save.teach(lesson))

    def _first_lesson(self) -> Card:
        if self.world.pip.dike:
            words = "Reach any shore to close it. Nothing may touch it until then. You can back up."
            return Card(sprites.PIP_UP, "Close the dike", words)
        hold = "Steer" if self._auto_build else "Hold Z, Space or pad A and steer"
        words = f"Walk with the arrows or pad. {hold} into the water."
        return Card(sprites.PIP_DOWN, f"Drain {self.world.target}% of the sea", words)

    def _untold(self) -> Iterator[tuple[str, Card]]:
        world, told = self.world, self._store.save.taught
        if self._opening:
            card, self._opening = self._opening, None
            if world.level.hint or not world.land:
                yield "", card
        present = ["crab"] * bool(world.crabs) + [swimmer.kind for swimmer in world.swimmers]
        for key in present + [mill.gift for mill in world.mills if not mill.turning]:
            if key not in told:
                yield key, CARDS[key]
        if "crops" not in told:
            words = "A long dike round a big field grows tulips, worth four times as much as reeds."
            yield "crops", Card(sprites.MEDALS._replace(u=sprites.MEDALS.u + 16), "Be bold", words)
