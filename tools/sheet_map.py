"""The manual's map of the art: each sheet, with a number and a name for every sprite in the code.

python tools/sheet_map.py [PICTURE]
"""

import importlib
import pkgutil
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw

import game
from game.resources import bundled
from game.resources.document import SIDE
from game.resources.in_use import contents
from game.ui.sprites import Sprite
from game.view import seascape
from game.view.scenery import countryside
from game.view.scenery.regions import LOOKS

PICTURE = Path(__file__).parents[1] / "docs/images/sheets.png"
MAIN = "resources"
SCALE, LINE, LEGEND, COLUMNS, GAP = 2, 12, 170, 2, 16  # the second and third in pixels
DRAWING = ("game.ui", "game.view", "game.scenes", "game.workshop", "game.lab")

Sheet = tuple[str, int]  # a file's name, and an image's number


def sprites_in(name: str, value: object) -> Iterator[tuple[str, Sprite]]:
    if isinstance(value, Sprite):
        yield name, value
    elif isinstance(value, dict):
        for key, part in value.items():
            yield from sprites_in(f"{name} {getattr(key, 'name', key)}", part)
    elif isinstance(value, tuple | list):
        keys = getattr(value, "_fields", range(1, len(value) + 1))
        for key, part in zip(keys, value, strict=True):
            yield from sprites_in(f"{name} {key}", part)


def tables() -> Iterator[tuple[str, object]]:
    """The constants of every module that draws, and the sprites that are only made when needed."""
    for module in pkgutil.walk_packages(game.__path__, "game."):
        if module.name.startswith(DRAWING):
            constants = vars(importlib.import_module(module.name)).items()
            yield from ((name, value) for name, value in constants if name.isupper())
    for number, time in enumerate(("day", "evening", "night")):
        yield f"sky and water at {time}", Sprite(0, 0, SIDE, SIDE, (seascape.ART, number))
    yield "lab tiles, a row for each size", Sprite(0, 0, SIDE, SIDE, ("props", 2))
    look = LOOKS[0]
    yield from {"water's grain": look.grain, "land's patches": look.land}.items()
    yield from {"wave": LOOKS[1].wave, "bird": look.art(*countryside.BIRD)}.items()
    for name, kind in vars(countryside).items():
        if isinstance(kind, countryside.Kind):
            yield name, look.art(*kind.art)


def labels() -> dict[Sheet, dict[Sprite, str]]:
    """A sprite that is in several tables takes the name with the fewest parts."""
    found = [pair for name, value in tables() for pair in sprites_in(name, value)]
    sheets: dict[Sheet, dict[Sprite, str]] = defaultdict(dict)
    for name, sprite in sorted(found, key=lambda pair: pair[0].count(" ")):
        sheet = sprite.sheet
        if isinstance(sheet, int | str):
            sheet = (sheet, 0) if isinstance(sheet, str) else (MAIN, sheet)
        words = name.replace("_", " ").strip().lower()
        if isinstance(sheet, tuple):  # and not a picture that the game has made
            sheets[sheet].setdefault(sprite, words)
    return sheets


def card(sheet: Sheet, named: dict[Sprite, str]) -> Image.Image:
    (file, number), sprites = sheet, sorted(named, key=lambda sprite: (sprite.v, sprite.u))
    art = Image.frombytes(
        "P", (SIDE, SIDE), bytes(contents(None if file == MAIN else file).images[number])
    )
    colours = bundled("resources.pyxpal").read_text().split()
    art.putpalette(b"".join(int(colour, 16).to_bytes(3) for colour in colours))
    used = SIDE if file == "regions" else max(sprite.v + sprite.height for sprite in sprites)
    scale = 1 if all(sprite.width > SIDE * 3 // 4 for sprite in sprites) else SCALE  # a backdrop
    rows = max(used * scale // LINE, -(-len(sprites) // 2))
    page = Image.new("RGB", (SIDE * SCALE + 2 * LEGEND, (rows + 3) * LINE + GAP), "white")
    size = SIDE * scale, used * scale
    page.paste(art.crop((0, 0, SIDE, used)).resize(size, Image.Resampling.NEAREST), (0, 2 * LINE))
    pen = ImageDraw.Draw(page)
    pen.fontmode = "1"
    pen.text((0, 0), f"{file}.pyxres, image {number}", "black", font_size=16)
    for index, sprite in enumerate(sprites):
        x, y, tag = sprite.u * scale, sprite.v * scale + 2 * LINE, str(index + 1)
        box = x, y, x + sprite.width * scale - 1, y + sprite.height * scale - 1
        pen.rectangle(box, outline="white")
        pen.rectangle((x, y, x + pen.textlength(tag), y + 8), "white")
        pen.text((x, y - 2), tag, "black")
        column, row = divmod(index, rows)
        place = SIDE * scale + 6 + column * LEGEND, (row + 2) * LINE
        pen.text(place, f"{tag}  {named[sprite]}", "black")
    return page


def sheet_map() -> Image.Image:
    sheets = sorted(labels().items(), key=lambda item: (item[0][0] != MAIN, item[0]))
    cards = [card(*sheet) for sheet in sheets]
    page = Image.new("RGB", (COLUMNS * cards[0].width, sum(c.height for c in cards)), "white")
    depths = [0] * COLUMNS
    for picture in cards:
        column = depths.index(min(depths))
        page.paste(picture, (column * picture.width, depths[column]))
        depths[column] += picture.height
    return page.crop((0, 0, page.width, max(depths))).convert("P", palette=Image.Palette.ADAPTIVE)


if __name__ == "__main__":
    sheet_map().save(sys.argv[1] if sys.argv[1:] else PICTURE, optimize=True)
