"""A palette that clashes gets a warning, and an offer to fit it."""

import pytest
import pyxel
from driver import Driver
from hands import drop

from game.palette import load_palette, roles, to_colours, to_pyxpal
from game.palette.legibility import clashes
from game.scenes.fit_offer import FitOffer
from game.shell.app import WATCH_EVERY
from game.system.host import Build

PALE = load_palette("polder")
PALE[roles.SEA], PALE[roles.GOLD] = 0xE8F0A0, 0xF8F4A0
CLASH = "Open dike and Sea look alike"


@pytest.fixture
def pale(tmp_path):
    (path := tmp_path / "pale.pyxpal").write_text(to_pyxpal(PALE))
    return path


def test_the_command_warns(polder, pale):
    assert CLASH in polder("palette", pale)[2]


@pytest.mark.parametrize("way", ["flag", "drop", "paste"])
def test_fitting_is_shown_first_and_then_kept(start, pale, way):
    driver = start(palette=str(pale)) if way == "flag" else start()
    if way == "drop":
        drop(driver, pale)
    elif way == "paste":
        driver.scene.paste(to_colours(PALE))
    driver.run(40)
    shown = list(pyxel.colors)
    driver.choose("fit")
    assert CLASH not in clashes(shown)
    assert list(pyxel.colors) == start().stage.live.colours == shown
    assert driver.stage.store.save.palette != to_colours(PALE)
    assert pale.read_text() == to_pyxpal(PALE)


def test_a_palette_that_is_kept_only_warns_when_saved_again(start, pale):
    driver = start(palette=str(pale))
    driver.run(40)
    driver.tap(pyxel.KEY_ESCAPE)
    assert list(pyxel.colors) == PALE
    pale.write_text(to_pyxpal(PALE) + "\n")
    driver.run(WATCH_EVERY + 1)
    assert not isinstance(driver.scene, FitOffer)
    assert CLASH in driver.stage.notices.waiting[0]


def test_an_exports_players_are_not_asked(start, pale, monkeypatch):
    monkeypatch.setattr(Driver, "build", Build(key="mine"))
    monkeypatch.setattr("game.resources.files.GameFiles.palette", pale)
    driver = start()
    driver.run(2)
    assert (list(pyxel.colors), driver.stage.notices.waiting) == (PALE, [])
    assert not isinstance(driver.scene, FitOffer)
