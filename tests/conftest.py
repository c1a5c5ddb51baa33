import os
import subprocess
import sys

import pytest
import pyxel
from driver import Driver
from legible import Watch
from support import need, need_variable

from game.cli import main

pytest_plugins = [
    "steps.course_screens",
    "steps.lab_drawings",
    "steps.swipes",
]  # for their fixtures


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real saved scores."""
    folder = tmp_path / "home"
    folder.mkdir()
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(folder))
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(os, "fsync", lambda _file: None)  # nor waits for the disk
    return folder


@pytest.fixture
def polder(capsys):
    """The command line, in this process: exit status, output and complaint."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def refused(polder):
    """The one line with which a command is refused."""

    def run(*arguments):
        status, out, err = polder(*arguments)
        assert (status, out, err.count("\n")) == (2, "", 1)
        return err

    return run


@pytest.fixture
def watch(monkeypatch):
    """It fails a test that draws text which cannot be read."""
    return Watch(monkeypatch)


@pytest.fixture
def screen(watch):
    """What was written in the last frame. A test that takes it has every frame drawn."""
    return watch


@pytest.fixture
def start(tmp_path, watch, request, monkeypatch):
    """The real app on headless Pyxel. Unless the player is new, no lesson holds it up.

    A quick test draws each screen as it opens, and then only for `driver.picture` or `pyxel.pget`.
    """
    draws = "screen" in request.fixturenames or request.node.get_closest_marker("slow")
    real_pget = pyxel.pget

    def begin(sources=None, new_player=False, **flags):
        driver = Driver(tmp_path / "saves", sources, **flags)
        driver.draws = bool(draws)
        monkeypatch.setattr(pyxel, "pget", lambda x, y: driver.look() or real_pget(x, y))
        if not new_player:
            driver.knows_the_game()
        return driver

    return begin


@pytest.fixture
def python():
    """Another process, which must succeed. Returns what it printed."""

    def run(*arguments, cwd=None, executable=sys.executable, **variables):
        done = subprocess.run(
            [executable, *map(str, arguments)],
            cwd=cwd,
            env=os.environ | variables,
            capture_output=True,
            text=True,
            timeout=280,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


@pytest.fixture
def display():
    need("Xvfb", "xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "800x700x24", "-nolisten", "tcp"]
    command.append("-noreset")  # or it restarts as each client leaves, and refuses the next
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield ":" + server.stdout.readline().strip()
        server.terminate()


@pytest.fixture
def runtime():
    need("chromium")
    return need_variable("POLDER_WEB_RUNTIME", "a folder with Pyxel's web runtime, or to cdn")
