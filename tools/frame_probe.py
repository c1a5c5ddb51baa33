"""Play one part of frames.py in a checkout, and print a JSON list with a number for each frame.

    python tools/frame_probe.py CHECKOUT seconds|cpu|calls|picture PART

frames.py runs it as a process of its own, so that the part pays for every first use of a picture,
as a player does. It uses the checkout's own game and scripts, so that may be an earlier commit.
"""

import cProfile
import json
import sys
import time
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pyxel


def seconds(work: Callable[[], None], clock: Callable[[], float] = time.perf_counter) -> float:
    begun = clock()
    work()
    return clock() - begun


def cpu(work: Callable[[], None]) -> float:
    """Unlike `seconds`, it leaves out the time lost to other programs, and waits for the disk."""
    return seconds(work, time.thread_time)


def calls(work: Callable[[], None]) -> int:
    """Of Python's functions and of built-in ones."""
    profile = cProfile.Profile()
    profile.runcall(work)
    return sum(entry.callcount for entry in profile.getstats())


def picture(work: Callable[[], None]) -> int:
    work()
    return zlib.crc32(pyxel.screen.data_ptr())


MEASURES = {measure.__name__: measure for measure in (seconds, cpu, calls, picture)}


def main() -> None:
    checkout, measure, part = sys.argv[1:]
    sys.path[:1] = [checkout, str(Path(checkout, "tools"))]
    from frames import play_part

    from game.shell.app import App

    update, draw = App.update, App.draw
    found: list[float] = []

    def frame(app: Any) -> None:
        def work() -> None:
            update(app)
            draw(app)

        number = MEASURES[measure](work)
        if app.stage.frame > 1:  # the first frame is part of starting up
            found.append(number)

    patched: Any = App
    patched.update, patched.draw = frame, lambda app: None
    play_part(part)
    print(json.dumps(found))


if __name__ == "__main__":
    main()
