"""Touches that are no taps, and text from a phone's own keyboard, with no browser."""

import pytest
from driver import Driver
from steps.swipes import Phone, stroke, touch

from game.input.fingers import Fingers
from game.rules.units import SECOND
from game.scenes.entry import SIGN, Entry
from game.shell.app import BRING_SAVE
from game.system.files import PolderError
from game.system.host import Touch, TouchPhase, Typed

UPRIGHT, SIDEWAYS = (390, 664), (844, 390)


@pytest.mark.parametrize(
    ("page", "place", "frames", "is_tap"),
    [
        (UPRIGHT, (195, 600), 10, True),
        (UPRIGHT, (195, 600), SECOND // 2, True),
        (UPRIGHT, (195, 600), SECOND, False),
        (UPRIGHT, (195, 330), SECOND, False),
        (UPRIGHT, (355, 630), 3, False),
        (UPRIGHT, (385, 560), 3, False),
        (UPRIGHT, (3, 498), 3, True),  # the picture's own corner, where Back is
        (SIDEWAYS, (30, 360), 3, False),
        (SIDEWAYS, (90, 300), 3, True),
    ],
)
def test_a_rest_or_a_graze_is_no_tap(page, place, frames, is_tap):
    fingers = Fingers()
    fingers.follow([Touch(TouchPhase.DOWN, 0, *place, page)])
    for _ in range(frames):
        fingers.follow([])
    fingers.follow([Touch(TouchPhase.UP, 0, *place, page)])
    assert bool(fingers.tap) == is_tap


def test_a_tap_during_a_graze_is_one_finger():
    fingers = Fingers()
    fingers.follow([touch(TouchPhase.DOWN, 2, 420, 1), touch(TouchPhase.DOWN, 100, 100)])
    fingers.follow([touch(TouchPhase.UP, 100, 100)])
    assert (fingers.tap, fingers.two_finger_tap) == ((100, 100), False)


def test_pip_goes_on_when_a_palm_lifts_or_a_corner_is_grazed(phone):
    driver = phone(mode="open-sea", seed=1)
    driver.read_cards()
    driver.stage.host.waiting = [touch(TouchPhase.DOWN, 200, 330, 1)]
    driver.run(SECOND)
    stroke(driver, (128, 300), (30, 0))
    driver.stage.host.waiting = [touch(TouchPhase.UP, 200, 330, 1)]
    driver.run(2)
    stroke(driver, (250, 415))
    driver.run(2)
    x = driver.world.pip.x
    driver.run(10)
    assert driver.world.pip.x > x


class WithKeyboard(Phone):
    asked, box = (), None

    def ask_for_text(self, *question):
        self.asked += (question,)

    def typed(self):
        box, self.box = self.box, None
        return box


def test_text_that_is_refused_or_left_comes_back_to_the_phones_keyboard(start, monkeypatch):
    def accept(words):
        if words == "bad":
            raise PolderError("Not that")
        accepted.append(words)

    monkeypatch.setattr(Driver, "host", WithKeyboard)
    driver, accepted = start(), []
    host = driver.stage.host
    driver.stage.open(Entry(driver.stage, "Name", 9, accept, "old"), wipe=False)
    for box in (Typed("bad", done=True), Typed("Zoë", done=False)):
        host.box = box
        driver.run(2)
    stroke(driver, SIGN.middle)
    assert host.asked == (
        ("Name", "", "old", 9),
        ("Name", "Not that", "bad", 9),
        ("Name", "", "Zoë", 9),
    )
    host.box = Typed("Zoë\nBay", done=True)
    driver.run(1)
    assert (accepted, len(driver.stage.scenes)) == (["Zoë Bay"], 1)


def test_an_ios_app_tells_of_safaris_save_until_it_has_its_own(phone, monkeypatch):
    monkeypatch.setattr(Phone, "is_ios_app", True)
    stage = phone().stage
    assert BRING_SAVE in stage.notices.waiting
    stage.store.change(lambda save: save.add_medals("Bay", 1))
    assert BRING_SAVE not in phone().stage.notices.waiting
