"""Starting the game: in a window, as a packaged app, or in a browser.

Whatever the user can get wrong is checked before Pyxel starts, so that it ends in one line.
"""

import gc
import importlib
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager, suppress
from functools import cache
from pathlib import Path

from ..coasts import Campaign, load_either, read_coasts
from ..ghosts import load_race, place_among
from ..palette import load_palette
from ..resources.document import BUILT_IN, bundled
from ..rules.sea.coast import Coast
from ..rules.units import SECOND
from ..screen import HEIGHT, WIDTH
from ..settings.maps import load_map
from ..settings.sources import Sources, read_config, read_query
from ..settings.table import POLDER, Values
from ..system.files import PolderError
from ..system.host import Build, Host, print_any_letter
from ..system.page import PageHost
from ..system.save_places import SaveFile, data_folder

NO_DISPLAY = (
    "no display to open a window on; on a console without X11 or Wayland, set SDL_VIDEODRIVER "
    "(to kmsdrm, say). The other commands need no display"
)
NO_WINDOW = "a window cannot be opened; it needs a graphics driver with OpenGL"
NO_RESOURCES = (
    f"{BUILT_IN} is missing. Package the folder that holds it: pyxel package . game/__main__.py"
)


def launch_desktop(sources: Sources, link: Values) -> None:
    _launch(sources, link, Host(SaveFile(data_folder())), [])


def launch_packaged(defaults: Path | None = None, build: Build = Build()) -> None:  # noqa: B008
    """By one of Pyxel's commands, or by a page."""
    if not bundled(BUILT_IN).exists():
        raise SystemExit(f"polder: {NO_RESOURCES}")
    sources = Sources(baked=read_config(defaults) if defaults else {})
    if sys.platform != "emscripten":
        print_any_letter()
        try:
            _launch(sources, {}, Host(SaveFile(data_folder()), build), [])
        except PolderError as error:
            print(f"polder: {error}", file=sys.stderr)
            sys.exit(2)
    else:
        with chdir("/"):  # or Pyxel's import hook asks the server for a file named "javascript"
            window = importlib.import_module("js")
        if window.matchMedia("(prefers-reduced-motion: reduce)").matches:
            sources.baked["reduced_flashing"] = True
        link, problems = read_query(window.location.search)
        _launch(sources, link, PageHost(window, build), problems)


def prepare(defaults: Path) -> None:
    """The slow work that needs no window, which a page does before it asks for a click."""
    from ..ui.font import glyphs

    importlib.import_module(".clock", __package__)  # and so the app
    _coasts_in(Sources(baked=read_config(defaults)).settings().files.main)
    for bold in (False, True):
        glyphs(bold)


@cache
def _coasts_in(resources: Path) -> tuple[Sequence[Coast], list[str]]:
    """The coasts, and what is wrong with any of them."""
    problems: list[str] = []
    return read_coasts(resources, problems.append), problems


def _launch(sources: Sources, link: Values, host: Host, notices: list[str]) -> None:
    settings = sources.settings(link, sources.flags)
    resources = settings.files.main
    coasts, problems = _coasts_in(resources)
    notices = [*notices, *problems]
    title = settings.title
    if not isinstance(host, PageHost):  # which has no terminal, and must start whatever is wrong
        settings.check()
        if settings.coast and isinstance(found := load_either(settings.coast), Campaign):
            title = title or found.title
        if settings.ghost:
            ghost, coast = load_race(settings.ghost, settings.coast)
            place_among([coast] if coast else coasts, ghost)
        if settings.map:
            load_map(settings.map)
        for notice in notices:
            print(f"polder: {notice}", file=sys.stderr)
    load_palette(settings.palette, settings.resources)
    _open_window(title or POLDER)

    gc.disable()  # all that is made now is kept, so a collection would only slow the start

    import pyxel

    from .app import App, set_icon
    from .clock import Clock
    from .live_art import load_resources

    load_resources(resources)
    gc.freeze()  # so that a collection in mid-game does not look through every module again
    gc.enable()
    app = App(sources, host, coasts, notices, link)
    set_icon()
    host.on_leaving(app.save_now)
    paced = app if isinstance(host, PageHost) else Clock(app)  # a page's loop keeps good time
    pyxel.run(paced.update, paced.draw)


def choose_display() -> None:
    """Left alone, SDL would fall back on an invisible window, and the game would seem to hang."""
    if sys.platform == "linux" and not os.environ.get("SDL_VIDEODRIVER"):
        drivers = {"DISPLAY": "x11", "WAYLAND_DISPLAY": "wayland"}
        present = [driver for variable, driver in drivers.items() if os.environ.get(variable)]
        if not present:
            raise PolderError(NO_DISPLAY)
        os.environ["SDL_VIDEODRIVER"] = ",".join(reversed(present))


def _open_window(title: str) -> None:
    choose_display()

    import pyxel

    try:
        with _hushed():
            pyxel.init(WIDTH, HEIGHT, title=title, fps=SECOND, quit_key=pyxel.KEY_NONE)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # a Rust panic is not an Exception
        advice = NO_DISPLAY if sys.platform == "linux" else NO_WINDOW
        raise PolderError(f"{advice} ({error})") from error
    if sys.platform != "emscripten":
        with suppress(OSError):  # with no Desktop, screenshots go to the working folder
            os.chdir(Path.home())


@contextmanager
def _hushed() -> Iterator[None]:
    """Keep a panic's backtrace, and ALSA's chatter, off the terminal. Both come from Linux."""
    if sys.platform != "linux":
        yield
        return
    stderr = os.dup(2)
    try:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
