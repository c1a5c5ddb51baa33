"""Contact sheets of a drain's frames, for working on its looks.

python tools/drain_sheets.py FOLDER [SCENE ...] [--flood queue] [--palette dusk] [--calm]
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path

import pyxel
from driver import start_pyxel, to_picture
from PIL import Image

from game.palette.built_in import BUILT_IN
from game.resources import bundled
from game.rules.chance import Chance
from game.rules.points.score import Purse
from game.rules.sea.coast import Coast
from game.rules.sea.weak_spot import find_weakest
from game.rules.tuning import Pump, Tuning
from game.rules.units import DOWN, LEFT, RIGHT, UP, Command, ahead
from game.rules.world import State, World
from game.screen import FIELD_HEIGHT, WIDTH
from game.view.world_view import Extras, WorldView

WAYS = {"U": UP, "D": DOWN, "L": LEFT, "R": RIGHT}
LOOKS = ("span", "pixel", "queue", "rows", "wipe")
SCENES = {  # Pip's moves, in cells
    "sliver": "U16 L40 D16",
    "tenth": "U40 L120",
    "half": "U192",
    "netting": "R80 U32 R40",
    "leak": "U60 L20 D40 L20 U70 L20 D70 L20 U50 L40",
    "comb": "U60 L20 D40 L20 U70 L20 D70 L20 U50 L40",
    "breach": "U90 L60 D90",
}
COLUMNS = 4


def make_world(scene: str, look: str = "span", region: int = 0) -> World:
    rows = [["#"] * 32, *(list("#" + "." * 30 + "#") for _ in range(24)), ["#"] * 32]
    rows[25][16], rows[4][27], rows[23][28] = "P", "E", "E"
    pump = Pump(
        stack_bytes=2 if scene in ("leak", "comb") else 256,
        flood="span" if look == "wipe" else look,  # type: ignore[arg-type]
        paint="wipe" if look == "wipe" else "flood",
    )
    coast = Coast("Sheet", tuple(map("".join, rows)), region=region)
    world = World(coast, Tuning(pump, leaky=scene == "leak"), Purse(3), Chance(1))
    world.gifts.frost = 10**6  # the eels stay where they are
    return world


def frames(scene: str, view: WorldView, after: int = 190) -> Iterator[None]:
    """Stops at each frame, from the dike's closing until `after` frames past the flood's end."""
    world = view.world

    def step(command: Command) -> None:
        world.tick(command)
        view.follow_tick()
        view.update()

    for move in SCENES[scene].split():
        goal = ahead(world.pip.place, WAYS[move[0]], int(move[1:]))
        while world.pip.place != goal and world.state is State.PLAYING:
            step(Command(WAYS[move[0]], True))
    if scene == "breach":
        while world.work:
            step(Command())
        for _ in range(after):
            step(Command())
        if spot := find_weakest(world.field, world.pools, world.beavers, Chance(1)):
            world._breach(spot)
            view.follow_tick()
    while after:
        after -= not world.work
        step(Command())
        yield


def sheet(scene: str, options: argparse.Namespace) -> Image.Image:
    view = WorldView(make_world(scene, options.flood, options.region), Extras(numbers=False))
    pictures, costs, begun = [], [], time.process_time()
    for _ in frames(scene, view):
        view.draw(options.calm)
        costs.append(time.process_time() - begun)
        if view.floods.busy:
            pictures.append(to_picture(pyxel.screen).convert("RGB"))
        begun = time.process_time()
    costs = sorted(costs[1 : len(pictures)])
    middle, high = (1000 * costs[len(costs) * share // 100] for share in (50, 95))
    print(f"{scene}: {len(pictures)} frames, median {middle:.1f} ms, 95th percentile {high:.1f} ms")
    chosen = pictures[:: options.every or -(-len(pictures) // 12)]
    page = Image.new("RGB", (COLUMNS * WIDTH, -(-len(chosen) // COLUMNS) * FIELD_HEIGHT))
    for number, picture in enumerate(chosen):
        row, column = divmod(number, COLUMNS)
        page.paste(picture, (column * WIDTH, row * FIELD_HEIGHT))
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("scenes", nargs="*", help=", ".join(SCENES))
    parser.add_argument("--flood", choices=LOOKS, default="span")
    parser.add_argument("--palette", choices=BUILT_IN)
    parser.add_argument("--region", type=int, choices=range(4), default=0)
    parser.add_argument("--every", type=int, default=0, help="frames; by default, twelve in all")
    parser.add_argument("--calm", action="store_true", help="as with Reduced flashing")
    options = parser.parse_args()
    if unknown := set(options.scenes) - set(SCENES):
        parser.error(f"no scene is called {unknown.pop()}")
    start_pyxel()
    colours = BUILT_IN.get(options.palette) or bundled("resources.pyxpal").read_text()
    for role, colour in enumerate(colours.split()):
        pyxel.colors[role] = int(colour, 16)
    options.folder.mkdir(parents=True, exist_ok=True)
    for scene in options.scenes or SCENES:
        sheet(scene, options).save(options.folder / f"{scene}-{options.flood}.png")


if __name__ == "__main__":
    main()
