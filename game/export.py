"""Packing the game, with the user's tweaks, for the web."""

import contextlib
import io
import shutil
import tempfile
import zipfile
from dataclasses import replace
from pathlib import Path

from . import __version__
from .config import to_toml
from .files import PolderError, reason
from .palette import DEFAULT_PALETTE, load_palette, to_pyxpal
from .resources import read_coasts
from .resources.document import BUILT_IN, bundled
from .settings import TABLE, Settings

EDITED = "edited.pyxres"  # beside the built-in file, which supplies what it lacks
DESKTOP_ONLY = ("__main__.py", "arguments.py", "cli.py", "export.py")

STARTUP = f"""\
# title: Polder
# author: The Polder developers
# desc: Lay dikes into the sea, and watch a flood fill drain them.
# license: MIT
# version: {__version__}

from pathlib import Path

from game.launch import launch_packaged

launch_packaged(Path(__file__).with_name("defaults.toml"))
"""
HEAD = '<meta charset="utf-8">\n<title>Polder</title>\n'


def export(settings: Settings, out: Path) -> list[Path]:
    """Write the app, the page and the zip, and touch nothing else in `out`."""
    out = out.absolute()
    try:
        with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
            _stage(settings, Path("polder"))
            made = _package(Path("polder"))
            out.mkdir(parents=True, exist_ok=True)
            return [Path(shutil.copyfile(file, out / file.name)) for file in made]
    except OSError as error:
        raise PolderError(f"{error.filename or out}: cannot be written: {reason(error)}") from error


def _stage(settings: Settings, folder: Path) -> None:
    resources = settings.resource_file
    read_coasts(resources)
    code = Path(__file__).parent
    for source in code.rglob("*.py"):
        if source.name not in DESKTOP_ONLY:
            copy = folder / "game" / source.relative_to(code)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, copy)
    shutil.copyfile(bundled(BUILT_IN), folder / BUILT_IN)
    if settings.resources:
        shutil.copyfile(resources, folder / EDITED)

    # A palette file becomes the build's own default palette, so no path of the user's is published.
    named = settings.palette in TABLE["palette"].words
    colours = load_palette(DEFAULT_PALETTE if named else settings.palette, settings.resources)
    (folder / "resources.pyxpal").write_text(to_pyxpal(colours))
    baked = replace(
        settings,
        resources=EDITED if settings.resources else "",
        palette=settings.palette if named else DEFAULT_PALETTE,
    )
    (folder / "defaults.toml").write_text(to_toml(baked))
    (folder / "main.py").write_text(STARTUP)


def _package(folder: Path) -> list[Path]:
    import pyxel.cli

    app, page, bundle = Path("polder.pyxapp"), Path("polder.html"), Path("polder.zip")
    with contextlib.redirect_stdout(io.StringIO()):
        pyxel.cli.package_pyxel_app(str(folder), str(folder / "main.py"))
        pyxel.cli.create_html_from_pyxel_app(str(app))
    doctype, body = page.read_text(encoding="utf-8").split("\n", 1)
    page.write_text(f"{doctype}\n{HEAD}{body}", encoding="utf-8")
    with zipfile.ZipFile(bundle, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(page, "index.html")
    return [app, page, bundle]
