"""Packing the game, with the user's tweaks, for the web."""

import contextlib
import io
import shutil
import tempfile
import unicodedata
import zlib
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from ... import __version__
from ...coasts import Campaign, load_either, read_coasts, to_code
from ...ghosts import load_race, place_among, to_ghost_code
from ...palette import DEFAULT_PALETTE, load_palette, roles, to_pyxpal
from ...resources.contents import Area
from ...resources.document import ART, BUILT_IN, bundled, read_document
from ...resources.migration import read_main
from ...settings.maps import load_map_and_rival, to_map_code
from ...settings.sources import to_toml
from ...settings.table import POLDER, TABLE, Settings
from ...system.files import PolderError, reason, write_all, write_text, zipped
from ...system.host import Build
from .cover import COVER, draw_cover
from .dressing import CDN_DOWN, dress, page_part, preview_tags
from .offline import write_offline
from .runtime import Runtime

EDITED = "edited.pyxres"  # beside the built-in file, which supplies what it lacks
PIPS_FACE = Area(0, 32, 16, 16)
DESKTOP_ONLY = (
    "__main__.py",
    "cli.py",
    "shell/arguments.py",
    "shell/export/",
    "shell/folder.py",
    "view/cover_picture.py",
)

# A user's words stay off the first two lines, where Python would take "coding: x" for an encoding.
# They are in ASCII, since `pyxel play` prints them, and dies of a letter that its output lacks.
STARTUP = """\
# license: MIT
# version: {version}
# title: {title}
# author: {author}
# desc: {about}

from pathlib import Path

from game.system.host import Build
from game.shell.launch import launch_packaged, prepare

defaults = Path(__file__).with_name("defaults.toml")
if __name__ == "before_the_click":
    prepare(defaults)
else:
    launch_packaged(defaults, {build!a})
"""
AUTHOR, ABOUT = (
    "The Polder developers",
    "Lay dikes into the sea, and watch a flood fill drain them.",
)


def export(
    settings: Settings,
    out: Path,
    warn: Callable[[str], None] = lambda problem: None,
    runtime: Callable[[], Runtime] | None = None,
) -> list[Path]:
    """Write the app, page, zip and cover, or with a runtime the offline folder and its zip.

    Nothing else in `out` is touched, and nothing at all until they have been made.
    """
    found = load_either(settings.coast) if settings.coast else None
    out, build = out.absolute(), Build(address=settings.address)
    if isinstance(found, Campaign):
        own = settings.worn_by(found)
        settings = replace(settings, title=own.title, tagline=own.tagline, author=own.author)
        build = replace(build, campaign=own.as_code())
    title = settings.title or POLDER
    coasts = read_coasts(settings.files.main, warn)
    settings.check()
    if settings.map:
        settings = replace(settings, map=to_map_code(*load_map_and_rival(settings.map)))
    if settings.ghost:
        ghost, level = load_race(settings.ghost, settings.coast)
        place_among([level] if level else coasts, ghost)
        coast = to_code(level) if level else ""
        settings = replace(settings, ghost=to_ghost_code(ghost), coast=coast)
    elif found:
        settings = replace(settings, coast="" if isinstance(found, Campaign) else to_code(found))
    colours = load_palette(settings.palette, settings.resources, warn)
    face = read_main(settings.files.main).contents.cut(PIPS_FACE)
    picture = [[None if role == roles.SEA else colours[role] for role in row] for row in face]
    cover = draw_cover(settings, colours)
    tags = preview_tags(settings, settings.tagline or ABOUT)
    files = runtime() if runtime else None
    try:
        with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
            _stage(settings, build, Path("polder"))
            app, page = _package(Path("polder"))
        if files:
            return write_offline(out, page, title, picture, files, tags, cover)
        html = dress(page, title, picture, CDN_DOWN, tags).encode()
        bundle = zipped({"index.html": html, COVER: cover})
        made = {"polder.pyxapp": app, "polder.html": html, "polder.zip": bundle, COVER: cover}
        return write_all(out, made)
    except OSError as error:
        raise PolderError(f"{error.filename or out}: cannot be written: {reason(error)}") from error


def _stage(settings: Settings, build: Build, folder: Path) -> None:
    code = Path(__file__).parents[2]
    data = [*code.rglob("*.txt"), *ART.glob("*.pyxres"), *ART.glob("*.bdf")]
    for source in [*code.rglob("*.py"), *code.rglob("*.js"), *data]:
        is_desktops = source.relative_to(code).as_posix().startswith(DESKTOP_ONLY)
        if not (is_desktops or source.name.startswith(".")):
            copy = folder / "game" / source.relative_to(code)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, copy)
    shutil.copyfile(bundled(BUILT_IN), folder / BUILT_IN)
    if settings.resources:
        shutil.copyfile(settings.files.main, folder / EDITED)
    for path in settings.files.edited_art():
        read_document(path)  # which refuses a bad file
        shutil.copyfile(path, folder / path.name)

    # A palette file becomes the build's own default palette, so no path of the user's is published.
    named = settings.palette in TABLE["palette"].words
    colours = load_palette(DEFAULT_PALETTE if named else settings.palette, settings.resources)
    write_text(folder / "resources.pyxpal", to_pyxpal(colours))
    baked = replace(
        settings,
        resources=EDITED if settings.resources else "",
        palette=settings.palette if named else DEFAULT_PALETTE,
    )
    write_text(folder / "defaults.toml", to_toml(baked))
    startup = STARTUP.format(
        build=_identified(build, baked, colours),
        title=_in_ascii(settings.title or POLDER),
        author=_in_ascii(settings.author) or AUTHOR,
        about=_in_ascii(settings.tagline) or ABOUT,
        version=__version__,
    )
    write_text(folder / "main.py", startup)


def _in_ascii(words: str) -> str:
    parts = unicodedata.normalize("NFKD", words)
    letters = (part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))
    return "".join(letters).encode("ascii", "replace").decode()


def _identified(build: Build, baked: Settings, colours: list[int]) -> Build:
    """The same tweaks give the same build, in any release."""
    title = baked.title or POLDER
    tweaks = {
        name: value
        for name, value in vars(baked).items()
        if value != TABLE[name].default and not TABLE[name].longest
    }
    if colours != load_palette(DEFAULT_PALETTE):
        tweaks["palette"] = f"{baked.palette} {colours}"
    if not tweaks and title == POLDER:
        return build
    key = f"{zlib.crc32(ascii((title, tweaks)).encode()):08x}"
    return replace(build, key=key, baked=tuple(tweaks))


def _package(folder: Path) -> tuple[bytes, str]:
    """The app, and Pyxel's page for it, which launches it through `start.js`."""
    import pyxel.cli

    app = Path("polder.pyxapp")
    with contextlib.redirect_stdout(io.StringIO()):
        pyxel.cli.package_pyxel_app(str(folder), str(folder / "main.py"))
        pyxel.cli.create_html_from_pyxel_app(str(app))
    page = Path("polder.html").read_text(encoding="utf-8")
    return app.read_bytes(), page.replace("launchPyxel(", f"({page_part('start.js')})(", 1)
