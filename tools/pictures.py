"""Make the README's GIF and the docs' pictures from the real game, played by the bot.

    python tools/pictures.py [--out DIR] [--palette NAME|FILE] [NAME ...]

`screens` and `coasts` are contact sheets of every screen and every coast.
"""

import argparse
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from pathlib import Path

import pyxel
from bots import Bot
from driver import Driver, to_picture
from PIL import Image

from game.expedition import SEAS, make_sea
from game.lab.course import COURSE
from game.lab.screens.course import NEXT, Course
from game.modes import Voyage
from game.rules.sea.drain import Drain
from game.scenes.play.play import new_game
from game.scenes.play.summary import Summary
from game.scenes.play.won import Won
from game.settings.table import TABLE
from game.system.files import user_path
from game.view.thumbnails import coast_picture

Start = Callable[..., Driver]
Pictures = Iterator[Image.Image]

GAP = 4
GIF_COAST, GIF_DIKES = 1, 3
SEAS_PICTURED = 5
GIF_EVERY = 3  # frames
SETTLE = 25  # frames, for the wipe to pass


def play_coast(driver: Driver, number: int, seed: int = 1) -> None:
    """Straight to a coast, as a player who knows the game."""
    stage = driver.stage
    driver.knows_the_game()
    stage.open(new_game(stage, Voyage(stage.coasts), seed, number), wipe=False)


def play(start: Start) -> Pictures:
    """The first game that is won cleanly in a few dikes. The pump is slowed, to be read."""
    for seed in count(1):
        driver = start(fill_speed=50)
        play_coast(driver, GIF_COAST, seed)
        frames = filmed(driver)
        world = driver.bot_plays(Bot("bold", seed), lambda w: w.deaths or w.dikes > GIF_DIKES)
        if world.won_at and world.dikes <= GIF_DIKES:
            break
    driver.run(220)
    yield from frames[::GIF_EVERY]


def filmed(driver: Driver) -> list[Image.Image]:
    frames: list[Image.Image] = []
    driver.after_frame = lambda: frames.append(driver.picture())
    return frames


def screens(start: Start) -> Pictures:
    """As a new player meets them."""
    driver = start(seed=5)

    def settled(frames: int = SETTLE) -> Image.Image:
        driver.run(frames)
        return driver.picture()

    yield settled(420)
    for label in ("how-to-play", "options"):
        driver.choose(label)
        yield settled(100)
        driver.tap(pyxel.KEY_ESCAPE)
    driver.choose("the-harbour")
    yield settled()
    driver = start(seed=5)
    driver.choose("expedition")
    bot = Bot("hunter", 1)
    driver.bot_plays(bot, lambda world: world.pip.dike and world.daring.number(world.pip) > 3)
    yield driver.picture()
    driver.bot_plays(bot, lambda world: world.claim and world.claim.claimed > 2500)
    yield driver.picture()
    driver.bot_plays(bot)
    yield settled(170)
    driver.choose("sail-on")
    yield settled()
    driver.tap(pyxel.KEY_RIGHT)
    yield settled(1)
    driver.tap(pyxel.KEY_LEFT, pyxel.KEY_SPACE)
    driver.bot_plays(bot, lambda world: isinstance(world.work, Drain) and world.work.netted)
    yield settled(30)
    while not isinstance(driver.scene, Summary):
        driver.bot_plays(bot)
        if isinstance(driver.scene, Won):
            driver.after_a_win("sail-on")
            driver.run(2)
            driver.tap(pyxel.KEY_RIGHT)
            while driver.play.game.crossing:
                driver.tap(pyxel.KEY_SPACE)
            bot = Bot("stall") if driver.play.game.number > SEAS_PICTURED else bot
    yield settled(120)
    driver.choose("go-on")
    yield settled(60)

    driver = start(lives=9)
    play_coast(driver, 5, 2)
    driver.bot_plays(Bot("bold", 1), lambda world: world.percent > 30)
    driver.bot_plays(Bot("stall"), lambda world: world.shore.digger)
    yield settled(70)
    driver.bot_plays(Bot("stall"), lambda world: world.work and world.work.won < -400)
    yield settled(4)
    driver = start(players=2, mode="open-sea", seed=1)
    driver.knows_the_game()
    driver.run(60, pyxel.KEY_UP, pyxel.KEY_W, pyxel.KEY_SPACE, pyxel.KEY_Z)
    yield driver.picture()
    driver = start()
    won = dict(zip((coast.name for coast in driver.stage.coasts), (7, 3, 5, 1, 3, 1), strict=False))
    driver.stage.store.change(lambda save: save.medals.update(won))
    driver.choose("voyage")
    yield settled()


def coasts(start: Start) -> Pictures:
    for number in range(1, len(start().stage.coasts) + 1):
        driver = start(lives=9)
        play_coast(driver, number)
        driver.bot_plays(Bot("bold"), lambda world: world.percent > 12 and len(world.pip.dike) > 30)
        yield driver.picture()


def generated(start: Start) -> Pictures:
    """Four Expeditions, with every fifth coast the richer one."""
    start()
    for number in range(4 * SEAS):
        image = coast_picture(make_sea(number // SEAS + 1, number % SEAS + 1, number % 5 == 0), 2)
        yield to_picture(image)


def workshop(start: Start) -> Pictures:
    driver = start(mode="workshop")
    for label in ("new-coast", "stepping-stones"):
        driver.choose(label)
    driver.run(SETTLE)
    yield driver.picture()
    driver.tap(pyxel.KEY_ESCAPE)
    driver.choose("your-palette")
    driver.run(500)
    yield driver.picture()


def palettes(start: Start) -> Pictures:
    for name in TABLE["palette"].words:
        for number in (10, 15, 18):  # one in each scenery
            yield from midgame(partial(start, palette=name), number)


def midgame(start: Start, number: int) -> Pictures:
    driver = start(lives=9)
    play_coast(driver, number, 2)
    driver.bot_plays(Bot("bold"), lambda world: world.percent > 30 and len(world.pip.dike) > 30)
    yield driver.picture()


def lab(start: Start) -> Pictures:
    driver = start(mode="lab", flood="pixel", stack_bytes=64)
    driver.choose("speed")
    driver.choose("run")
    driver.run(420)
    yield driver.picture()
    driver.choose("show")
    driver.run(60)
    yield driver.picture()


def overlay(start: Start) -> Pictures:
    driver = start(mode="open-sea", seed=5, flood="pixel")
    driver.knows_the_game()
    driver.tap(pyxel.KEY_TAB)
    driver.bot_plays(Bot("bold", 1), lambda world: world.claim and world.claim.claimed > 6000)
    yield driver.picture()


def course(start: Start) -> Pictures:
    driver = start(mode="lab")
    driver.choose("course")
    driver.run(30)  # until the wipe has passed
    scene = driver.scene
    assert isinstance(scene, Course)
    for page in COURSE:
        driver.settle()
        if page.question:
            driver.tap(*[pyxel.KEY_RIGHT] * page.question.answer, pyxel.KEY_Z)
        driver.settle()
        if not page.goal:
            film = scene.film
            film.seek(film.pause_at or (film.length if page.ends else 2 * film.length // 3))
        driver.run(1)
        yield driver.picture()
        driver.click(*NEXT.middle)
        pyxel.set_mouse_pos(-99, -99)
    driver.choose("race")
    driver.run(150)
    yield driver.picture()


def sheet(pictures: Sequence[Image.Image], columns: int) -> Image.Image:
    width, height = pictures[0].width + GAP, pictures[0].height + GAP
    page = Image.new("RGB", (columns * width - GAP, -(-len(pictures) // columns) * height - GAP))
    for number, picture in enumerate(pictures):
        page.paste(picture, (number % columns * width, number // columns * height))
    return page


def doubled(image: Image.Image) -> Image.Image:
    return image.resize((2 * image.width, 2 * image.height), Image.Resampling.NEAREST)


# Each picture's maker, and the columns of its sheet. No columns means an animation.
MAKERS: dict[str, tuple[Callable[[Start], Pictures], int]] = {
    "play": (play, 0),
    "screens": (screens, 4),
    "coasts": (coasts, 6),
    "generated": (generated, 8),
    "workshop": (workshop, 2),
    "palettes": (palettes, 6),
    "lab": (lambda start: iter([*lab(start), *overlay(start)]), 3),
    "course": (course, 5),
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the docs' pictures from the real game.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(MAKERS))
    parser.add_argument("--out", type=user_path, default=Path(__file__).parents[1] / "docs/images")
    parser.add_argument("--palette", default=TABLE["palette"].default)
    args = parser.parse_args()
    if unknown := set(args.names) - set(MAKERS):
        parser.error(f"no such picture: {', '.join(unknown)}")
    args.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:

        def start(**flags: int | str) -> Driver:
            return Driver(
                Path(tempfile.mkdtemp(dir=scratch)), None, **{"palette": args.palette} | flags
            )

        for name in args.names or MAKERS:
            make, columns = MAKERS[name]
            pictures = list(make(start))
            path = args.out / f"{name}.{'png' if columns else 'gif'}"
            if columns:
                doubled(sheet(pictures, columns)).save(path, optimize=True)
            else:
                first, *rest = map(doubled, pictures)
                first.save(path, save_all=True, append_images=rest, duration=50, loop=0)
            print(path)


if __name__ == "__main__":
    main()
