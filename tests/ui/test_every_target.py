"""Every target of every screen, as a pointer meets it."""

from inspect import isabstract

import pytest
import pyxel
from bots import Bot
from driver import Driver
from steps.swipes import stroke
from steps.tours import TOURS

from game.input.guard import Guard
from game.scenes.play.play import Play
from game.scenes.play.won import PANEL_AFTER
from game.scenes.stage import Scene
from game.screen import HEIGHT
from game.ui.focus import NOWHERE, Cursor, Focus, row_at
from game.ui.layout import BACK_BUTTON, SCREEN
from game.ui.slider import Slider
from game.view.notices import TALLEST_BUTTON

QUICK = {"seed": 1, "target": 20, "fill_speed": 1000}
NOTICES = "The link is copied", "A longer notice. " * 5, "A very long error. " * 18


def places_on(target, targets):
    """Its middle, its ends and two corners. A large one leaves room for those that lie on it."""
    box, (x, y) = target.box, target.box.middle
    left, right = target.track.x if target.slider else box.x, box.right - 1
    places = [(max(x, left), y), (left, y), (right, y), (left, box.bottom - 1), (right, box.y)]
    parts = [it.box for it in targets if it.pointer_only and it is not target]  # such as tabs
    if box.height <= TALLEST_BUTTON and not any(map(box.encloses, parts)):
        return places
    return [place for place in places if targets[row_at(targets, place)] is target]


def click(driver, place):
    driver.stage.controls.guard = Guard()  # so that there is no double click to wait out
    pyxel.set_mouse_pos(*place)
    for keys in ([pyxel.MOUSE_BUTTON_LEFT], []):
        driver.hold(*keys)
        driver.app.update()
        pyxel.flip()


def dead_places(driver, patch):
    """What a click would do is noted and not done, so that the screen stays for the next."""
    scene, controls, acted = driver.scene, driver.stage.controls, []

    def note_press(button):
        controls.click = None
        acted.append(button)

    patch.setattr(controls, "take_click_as", note_press)
    patch.setattr(Focus, "_use", lambda focus, target, step: acted.append(target.id))
    patch.setattr(Slider, "drag", lambda *_: acted.append(scene.focus.target.id))
    cursor = getattr(scene, "cursor", Cursor())
    row, targets = cursor.row, scene.clickable()
    for target in targets:
        if target.box == NOWHERE or not (target.choose or target.adjust or target.presses):
            continue
        for place in places_on(target, targets):
            acted.clear()
            click(driver, place)
            if not acted and cursor.row != row:  # some targets take one click to look at
                click(driver, place)
            if acted[:1] != [target.presses or target.id]:
                yield f"a click on {target.id} at {place} went to {acted}"
            cursor.row = row


def covered_places(driver, screen):
    scene, notices = driver.scene, driver.stage.notices
    for notice in NOTICES:
        notices.withdraw("")
        notices.add(notice)
        driver.run(1)
        buttons = [it.box for it in scene.clickable() if it.box.height <= TALLEST_BUTTON]
        if not SCREEN.encloses(notices.box) or any(map(notices.box.meets, buttons + scene.hints())):
            yield f"a notice of {len(notice)} letters lies at {notices.box}"
    notices.withdraw("")
    if (BACK_BUTTON in screen.planks) != any(it.id == "back-button" for it in scene.clickable()):
        yield "Back is drawn but is no target, or the reverse"


def screens(kind=Scene):
    """Those that no other screen builds on."""
    children = [child for child in kind.__subclasses__() if child.__module__.startswith("game.")]
    return set().union(*map(screens, children)) if children or isabstract(kind) else {kind}


@pytest.mark.slow
def test_every_target_takes_its_own_clicks_and_no_notice_covers_one(tmp_path, screen):
    faults, seen = [], set()
    for tour in TOURS:
        driver = Driver(tmp_path / tour.__name__, **QUICK)
        driver.knows_the_game()
        for _ in tour(driver):
            driver.run(20)
            driver.settle()
            driver.stage.controls.pointing = True
            scene = driver.scene
            seen.add(type(scene))
            found = [*covered_places(driver, screen)]
            with pytest.MonkeyPatch.context() as patch:
                found += dead_places(driver, patch)
            assert driver.scene is scene
            faults += [f"{type(scene).__name__}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)
    assert screens() - seen == set()


@pytest.mark.parametrize("device", ["start", "phone"])
def test_a_pointer_alone_leads_from_an_empty_save_through_a_win_to_the_next_sea(request, device):
    """Only the steering is the bot's."""
    driver = request.getfixturevalue(device)(new_player=True, **QUICK)

    def press(id):
        driver.run(31)
        (box,) = (target.box for target in driver.scene.clickable() if target.id == id)
        stroke(driver, (box.x + 1, box.middle[1]))

    for id in ("the-harbour", "pause", "skip"):
        press(id)
    while driver.scene.coach.opening:
        stroke(driver, SCREEN.middle)
    bot = Bot("hunter", 1)
    while not driver.world.over:
        if driver.scene.coach.card:
            stroke(driver, SCREEN.middle)
        driver.run(1, *driver.bot_keys(bot))
    driver.run(PANEL_AFTER)
    for id in ("sail-on", "safer"):
        press(id)
    assert (type(driver.scene), driver.play.game.number) == (Play, 2)


def test_the_corner_of_the_strip_pauses_as_the_rest_of_it_does(start):
    driver = start(mode="open-sea")
    driver.click(1, HEIGHT - 1)
    assert "resume" in driver.ids
