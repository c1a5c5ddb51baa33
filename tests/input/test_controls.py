"""Keys, pads, the mouse, prompts, and sharing a sea."""

import pytest
import pyxel
from driver import Driver
from hands import PADS, click_item, end_game, nibble
from support import SAMPLES

from game.input.keys import DEFAULT, key_name
from game.modes import Table
from game.scenes.entry import Entry
from game.scenes.menus.options import PlayOptions
from game.scenes.play.chart import Chart
from game.scenes.play.pause import Pause
from game.scenes.play.play import Play
from game.settings.shared import read_shared
from game.settings.sources import Sources, read_query
from game.system.files import PolderError
from game.system.host import Build
from game.ui.focus import id_of
from game.ui.font import glyphs


def key_options(start):
    driver = start()
    driver.choose("options")
    driver.choose("keys")
    return driver


def builds(driver, *keys):
    driver.run(6, *keys)
    return driver.world.pip.y == 194


@pytest.mark.parametrize("pad", PADS)
def test_alone_any_pad_plays(start, pad):
    assert builds(start(mode="open-sea"), *pad)


@pytest.mark.parametrize(("steps", "letters"), [(1, "zw"), (2, "wy"), (3, "ця")])
def test_other_layouts_use_the_same_places(start, steps, letters):
    key_options(start).tap(*[pyxel.KEY_RIGHT] * steps)
    assert builds(start(mode="open-sea"), *map(ord, letters))


def test_a_rebound_key_is_kept_and_named_and_swaps_with_its_last_job(start):
    driver = key_options(start)
    driver.choose("pip-build")
    driver.tap(pyxel.KEY_TAB, pyxel.KEY_X)
    driver = start(mode="open-sea")
    controls = driver.stage.controls
    assert (controls.say("{build}"), controls.keys["back"]) == ("X", pyxel.KEY_SPACE)
    assert builds(driver, pyxel.KEY_UP, pyxel.KEY_X)


def test_whatever_is_bound_the_way_back_and_the_menus_arrows_work(start):
    driver = key_options(start)
    for job, key in (
        ("Back", pyxel.KEY_UP),
        ("Pip down", pyxel.KEY_Q),
        ("Stack", pyxel.KEY_ESCAPE),
    ):
        driver.choose(id_of(job))
        driver.tap(key)
    assert pyxel.KEY_ESCAPE not in driver.stage.controls.keys.values()
    driver.tap(pyxel.KEY_UP, pyxel.KEY_UP, pyxel.KEY_DOWN)
    assert driver.scene.menu.target.label == "Back"
    driver.tap(pyxel.KEY_ESCAPE)
    driver.choose("reset-all")
    driver.choose("yes")
    assert driver.stage.controls.keys == start().stage.controls.keys == DEFAULT


def test_prompts_name_the_device_last_used(start):
    driver, said = start(mode="open-sea"), []
    for key in (pyxel.KEY_Z, PADS[1][1], pyxel.KEY_SPACE):
        driver.tap(key)
        said.append(driver.stage.controls.say("{build} {back}"))
    assert said == ["Z Esc", "(A) (B)", "Space Esc"]
    assert [key_name(key, glyphs(False)) for key in (ord("ц"), pyxel.KEY_LSHIFT, ord(";"))] == [
        "Tse",
        "Lshift",
        ";",
    ]


def test_the_mouse_alone_goes_through_the_menus_and_a_game(start):
    driver = start(seed=1)
    click_item(driver, "options")
    click_item(driver, "play")
    for across, lives in ((-3, 4), (-20, 3), (-20, 2)):
        click_item(driver, "lives", across)
        assert driver.stage.settings.lives == lives
    for outside in ((-5, 100), (300, 30), (5, 230)):
        driver.click(*outside)
    assert (type(driver.scene), driver.stage.settings.lives) == (PlayOptions, 2)
    for _ in range(2):
        driver.click(5, 218)
        driver.run(30)  # or the next would be a double click
    click_item(driver, "ways-to-play")
    driver.run(30)
    click_item(driver, "voyage")
    driver.click(98, 41)  # the second coast, which is locked
    assert isinstance(driver.scene, Chart)
    driver.click(38, 38)
    driver.click(128, 100)  # the card
    assert (type(driver.scene), driver.scene.coach.card) == (Play, None)
    driver.click(128, 215)
    assert isinstance(driver.scene, Pause)


def test_initials_by_mouse(start):
    driver = start(mode="open-sea", seed=1)
    nibble(driver)
    end_game(driver)
    for id in ("up-0", "down-2", "ok"):
        driver.click_on(id)
    assert driver.stage.store.save.table(Table("open-sea"))[0].initials == "QIO"


def test_coming_back_from_being_minimised_pauses(start):
    driver = start(mode="open-sea")
    driver.run(5, pyxel.KEY_UP, pyxel.KEY_Z)
    ticks = driver.world.ticks
    for _ in range(30):
        pyxel.flip()  # as Pyxel does, without calling the game
    driver.run(5)
    assert (type(driver.scene), driver.world.ticks) == (Pause, ticks)


@pytest.mark.parametrize(
    "sent",
    [
        "https://example.org/my--game/polder.html?mode=open-sea&seed=42#top",
        "polder --mode open-sea --seed=42",
        "mode=open-sea&seed=42",
    ],
)
def test_what_a_friend_sends(sent):
    assert read_shared(f" {sent}\n") == {"mode": "open-sea", "seed": 42}


@pytest.mark.parametrize(
    "sent", ["", "forty", "https://example.org/?seed=x", "https://example.org/?v=1"]
)
def test_what_cannot_be_played_is_named(sent):
    with pytest.raises(PolderError, match=r"game number|seed must be"):
        read_shared(sent)


def test_a_seed_is_typed_or_picked_by_pad_and_a_bad_one_can_be_mended(start):
    driver = start()
    driver.choose("seed-or-link")
    driver.write("4x")
    driver.tap(pyxel.KEY_RETURN)
    assert isinstance(driver.scene, Entry)
    assert "no game number, code or link" in driver.stage.notices.waiting[0]
    driver.tap(pyxel.KEY_BACKSPACE, pyxel.GAMEPAD1_BUTTON_DPAD_RIGHT, pyxel.GAMEPAD1_BUTTON_A)
    driver.tap(pyxel.GAMEPAD1_BUTTON_START)
    assert (driver.scene.game.seed, driver.scene.game.mode.name) == (42, "expedition")
    driver = start(mode="open-sea", seed=42)
    end_game(driver)
    assert driver.scene._link == "polder --mode open-sea --seed 42"


def test_the_web_launchers_parameters_are_not_ours():
    assert read_query("?play=a.b.polder&run=x&gamepad=enabled&packages=n&seed=1") == (
        {"seed": 1},
        [],
    )


def test_builds_keep_their_own_options_and_earlier_saves_open_in_each(start, tmp_path, monkeypatch):
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves/save.json").write_text((SAMPLES / "save-1.json").read_text("utf-8"))

    def open_build(key, **baked):
        monkeypatch.setattr(Driver, "build", Build(key, tuple(baked)))
        return start(Sources(baked=baked)).stage

    open_build("").live.choose({"stack_bytes": 64, "lives": 5})
    open_build("b", stack_bytes=8).live.choose({"palette": "peat"})
    found = [open_build(""), open_build("a", palette="neon"), open_build("b", stack_bytes=8)]
    assert [(s.settings.palette, s.settings.stack_bytes, s.settings.lives) for s in found] == [
        ("dusk", 64, 5),
        ("neon", 16, 3),
        ("peat", 8, 3),
    ]
    assert all(stage.store.save.medals["Eel Bay"] == 3 for stage in found)
