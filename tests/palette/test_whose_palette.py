"""The maker of a game sees that game's palette, whatever was dropped or chosen before."""

import os
import shutil

import pytest
import pyxel
from driver import Driver
from hands import drop
from support import RESOURCES

from game.palette import load_palette, to_pyxpal
from game.resources import files
from game.shell.app import WATCH_EVERY
from game.system.host import Build

DUSK, NEON, PEAT = map(load_palette, ("dusk", "neon", "peat"))


def write(path, colours):
    """With a time of its own, since all these files are of one size."""
    path.write_text(to_pyxpal(colours))
    os.utime(path, (colours[1], colours[1]))


def seen(driver):
    driver.run(2 * WATCH_EVERY)
    return list(pyxel.colors)


@pytest.fixture
def mine(start, tmp_path):
    """A game's main file, with dusk beside it. Neon has been dropped on Polder before."""
    write(tmp_path / "dropped.pyxpal", NEON)
    drop(start(), tmp_path / "dropped.pyxpal")
    write(tmp_path / "mine.pyxpal", DUSK)
    return shutil.copy(RESOURCES, tmp_path / "mine.pyxres")


def test_a_dropped_palette_stays_in_polder_and_hides_no_games(start, mine):
    assert seen(start(resources=str(mine))) == DUSK
    assert seen(start(resources=str(mine), palette="peat")) == PEAT
    assert seen(start()) == NEON
    mine.with_suffix(".pyxpal").unlink()
    assert seen(start(resources=str(mine))) == NEON


def test_nor_does_it_hide_a_clones_edited_palette(start, mine, monkeypatch):
    monkeypatch.setattr(files, "bundled", lambda name: mine)
    assert seen(start()) == DUSK


def test_an_exports_players_keep_their_choice(start, mine, monkeypatch):
    monkeypatch.setattr(Driver, "build", Build(key="mine"))
    start(resources=str(mine)).stage.live.choose({"palette": "peat"})
    assert seen(start(resources=str(mine))) == PEAT


@pytest.mark.parametrize("hidden_by", ["a choice", "a drop"])
def test_saving_the_games_palette_shows_it(start, mine, hidden_by):
    driver = start(resources=str(mine))
    if hidden_by == "a choice":
        driver.stage.live.choose({"palette": "neon"})
    else:
        drop(driver, mine.with_name("dropped.pyxpal"))
    assert seen(driver) == NEON
    write(mine.with_suffix(".pyxpal"), PEAT)
    assert seen(driver) == PEAT


def test_one_that_is_deleted_and_written_again_is_reloaded(start, mine):
    driver, path = start(resources=str(mine)), mine.with_suffix(".pyxpal")
    path.unlink()
    assert seen(driver) == DUSK
    write(path, PEAT)
    assert seen(driver) == PEAT
