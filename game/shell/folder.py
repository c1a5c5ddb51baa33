"""A game of one's own: a folder that holds a config and its files."""

import json
import os
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path

from ..coasts import read_coasts, to_text
from ..coasts.campaign import LONGEST
from ..coasts.keys import read_words
from ..palette import load_palette
from ..resources.document import BUILT_IN, SIDE, art_file, art_names, bundled
from ..settings.table import Settings
from ..system.files import PolderError, blaming, write_all
from .launch import choose_display

CONFIG = "polder.toml"
NEW_CONFIG = """\
# Any setting can go in this file. `polder settings` lists them all.
title = {title}
tagline = ""
author = ""
address = ""  # of its page, once it is published

resources = "resources.pyxres"  # the palette and the other art files lie beside it
coast = "coasts"  # each .txt file there, in order of name
"""
EDITORS_TILEMAPS = 8  # it exits on a file that has fewer


def config_of(path: Path) -> Path:
    """A folder stands for its config."""
    return path / CONFIG if os.path.isdir(path) else path  # noqa: PTH112 - this one never raises


def new(folder: Path) -> None:
    """Nothing is written if any of its files is there already."""
    main = bundled(BUILT_IN)
    ours = main, main.with_suffix(".pyxpal"), *map(art_file, art_names())
    name = folder.resolve().name[: LONGEST["title"]]
    title = read_words("the folder's name", name[:1].upper() + name[1:], LONGEST["title"])
    files = {path.name: path.read_bytes() for path in ours}
    files["coasts/1.txt"] = to_text(replace(read_coasts(main)[0], name="First Bay")).encode()
    files[CONFIG] = NEW_CONFIG.format(title=json.dumps(title, ensure_ascii=False)).encode()
    if there := [name for name in reversed(files) if os.path.lexists(folder / name)]:
        raise PolderError(f"{folder / there[0]} is there already, so nothing was written")
    with blaming(f"{folder}: cannot be written", OSError):
        write_all(folder, files)


def edit(settings: Settings, name: str) -> None:
    """Open Pyxel's editor, in the game's colours, on its main file or on one of its art files."""
    path, colours = _to_edit(settings, name), load_palette(settings.palette, settings.resources)
    choose_display()
    import pyxel
    import pyxel.editor

    def load(file: str) -> None:
        """From a lone copy, or Pyxel would also read the .pyxpal beside it, and strictly."""
        with tempfile.TemporaryDirectory() as scratch:
            try:
                real_load(str(shutil.copyfile(file, Path(scratch, BUILT_IN))))
            except Exception as error:  # Pyxel has no class of its own for this
                raise PolderError(f"{file}: damaged; Pyxel cannot load it") from error
        while len(pyxel.tilemaps) < EDITORS_TILEMAPS:
            pyxel.tilemaps.append(pyxel.Tilemap(SIDE, SIDE, 0))
        pyxel.colors[-len(colours) :] = colours

    real_load = pyxel.load
    vars(pyxel).update(load=load)
    first_tab = "music" if "music" in path.stem else "sound" if "sound" in path.stem else "image"
    pyxel.editor.App(str(path), first_tab)  # type: ignore[no-untyped-call]


def _to_edit(settings: Settings, name: str) -> Path:
    """An art file that the folder lacks is first copied from ours."""
    if not settings.resources:
        raise PolderError("the config names no resources; `polder new FOLDER` makes one that does")
    main, name = settings.files.main, Path(name).stem.lower()
    if not main.is_file():
        raise PolderError(f"{main} is missing")
    if name in ("", main.stem.lower()):
        return main
    if name not in art_names():
        raise PolderError(f"there is no art file {name[:40]!r}; there are {', '.join(art_names())}")
    if not os.path.lexists(path := main.with_name(art_file(name).name)):
        with blaming(f"{path}: cannot be written", OSError):
            path.write_bytes(art_file(name).read_bytes())
    return path
