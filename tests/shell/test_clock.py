"""The game's own clock, under any rate at which Pyxel calls it."""

import os
import subprocess
import sys

import pytest
import pyxel

from game.input.controls import Button
from game.shell.clock import Clock


class Screen:
    """Calls a clock as Pyxel would: some updates, and then a draw."""

    def __init__(self, driver):
        self.now, self.driver, self.seen = 0.0, driver, []
        self._update, driver.app.update = driver.app.update, self._watched
        self.clock = Clock(driver.app, lambda: self.now)

    def _watched(self):
        self._update()
        controls = self.driver.stage.controls
        self.seen.append((controls.pressed(Button.DOWN), bool(controls.click), pyxel.input_text))

    def picture(self, seconds, updates=1):
        self.now += seconds
        for update in range(updates):
            if update:
                pyxel.flip()
            self.clock.update()
        self.clock.draw()
        pyxel.flip()


@pytest.mark.parametrize(
    ("hertz", "updates"), [(30, 1), (30, 2), (50, 1), (59.94, 1), (62.5, 1), (24, 2), (15, 3)]
)
def test_it_makes_sixty_ticks_a_second(start, hertz, updates):
    screen = Screen(start())
    for _ in range(round(2 * hertz)):
        screen.picture(1 / hertz, updates)
    assert len(screen.seen) == pytest.approx(120, abs=2)


def test_a_screen_of_sixty_hertz_gets_one_tick_a_picture_however_it_jitters(start):
    screen = Screen(start())
    for number in range(60):
        screen.picture(0.0107 if number % 2 else 0.0226)
        assert len(screen.seen) == number + 1


@pytest.mark.parametrize("updates", [1, 6])
def test_there_is_no_rush_after_a_stall(start, updates):
    screen = Screen(start())
    screen.picture(0.1, updates)
    assert len(screen.seen) <= 2


@pytest.mark.parametrize("hertz", [20, 200])
def test_no_press_is_lost_or_doubled(start, hertz):
    driver = start(mode="open-sea")
    screen = Screen(driver)
    pyxel.set_mouse_pos(100, 100)
    for key in (pyxel.KEY_DOWN, pyxel.GAMEPAD1_BUTTON_DPAD_DOWN, pyxel.MOUSE_BUTTON_LEFT, None):
        for _ in range(3):
            for pictures in range(hertz // 2):
                if key:
                    driver.hold(*[key][pictures > 0 :])
                elif not pictures:
                    pyxel.set_input_text("a")
                screen.picture(1 / hertz)
    assert [sum(map(bool, column)) for column in zip(*screen.seen, strict=True)] == [6, 3, 3]


SLOW_SCREEN = """
import time, pyxel, game.cli
real_run = pyxel.run
def run(update, draw):
    stage, marks = update.__self__.app.stage, []
    def slowly():
        draw()
        marks.append((time.perf_counter(), stage.frame))
        time.sleep(0.02)
        if len(marks) == 90:
            (begun, first), (ended, last) = marks[20], marks[-1]
            gaps = [b[0] - a[0] for a, b in zip(marks[20:], marks[21:])]
            stalled = sum(gap for gap in gaps if gap > 0.06)
            print(last - first, ended - begun - stalled, ended - begun, flush=True)
            pyxel.quit()
    real_run(update, slowly)
pyxel.init = lambda *size, init=pyxel.init, **options: init(*size, **options | {"fps": 25})
pyxel.run = run
game.cli.main([])
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it needs Xvfb")
def test_a_real_window_that_makes_too_few_updates_keeps_time(display):
    """A busy machine stalls it, and the time lost in stalls need not be made up."""
    command, variables = [sys.executable, "-c", SLOW_SCREEN], os.environ | {"DISPLAY": display}
    printed = subprocess.check_output(command, env=variables, timeout=60)
    ticks, least, most = map(float, printed.split()[-3:])
    assert 60 * least - 5 <= ticks <= 60 * most + 5
