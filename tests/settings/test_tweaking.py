"""Options, dropped files and files that change while the game runs."""

import pytest
import pyxel
from hands import drop, start_anew
from pyxel import GAMEPAD1_BUTTON_B as B
from pyxel import GAMEPAD1_BUTTON_DPAD_LEFT as LEFT
from pyxel import GAMEPAD1_BUTTON_DPAD_RIGHT as RIGHT

from game.palette import load_palette, to_colours, to_pyxpal
from game.settings.sources import Sources, read_config
from game.settings.table import PUMPS, TABLE, Settings
from game.shell.app import WATCH_EVERY
from game.storage.own_palette import add_palette


def live_palette():
    return list(pyxel.colors)


def test_options_preview_at_once_and_only_they_are_saved(start):
    driver = start(lives=7, palette="neon")
    driver.choose("options")
    driver.select("palette")
    driver.tap(RIGHT)
    assert live_palette() == load_palette("peat")
    driver.select("pump")
    driver.tap(LEFT)
    assert driver.scene.replay.world.stack.size == 16
    driver.select("music-volume")
    driver.tap(LEFT, LEFT)
    assert pyxel.channels[0].gain == pytest.approx(0.125 / 2)
    assert start().stage.settings == Settings(palette="peat", music_volume=50, **PUMPS["Bucket"])

    driver = start()
    driver.choose("options")
    driver.choose("reset-all")
    driver.choose("yes")
    assert driver.stage.settings == start().stage.settings == Settings()


def test_every_choice_on_the_options_screen_is_allowed():
    for name, setting in TABLE.items():
        for choice in setting.choices if setting.group else ():
            assert setting.read(name, choice) == choice


def test_the_same_claim_unfolds_differently_under_each_pump_and_ends_the_same(start):
    def claim(pump):
        driver = start_anew(start, seed=1, **pump)
        world, pictures = driver.world, []
        driver.run(40, pyxel.KEY_UP, pyxel.KEY_Z)
        driver.run(120, pyxel.KEY_LEFT)
        while world.claim:
            if world.claim.claimed:
                pictures.append(bytes(world.field.cells))
            driver.run(1)
        return tuple(pictures), world.stack.peak, (bytes(world.field.cells), world.purse.score)

    unfoldings, peaks, endings = zip(*map(claim, PUMPS.values()), strict=True)
    assert (len(set(unfoldings)), peaks[-2:], len(set(endings))) == (5, (256, 16), 1)


def test_a_pump_chosen_in_the_pause_menu_is_used_for_the_next_claim(start):
    driver = start(mode="open-sea", seed=1)
    driver.tap(pyxel.KEY_ESCAPE)
    driver.choose("options")
    driver.select("pump")
    driver.tap(LEFT, B, B, B)
    driver.run(10, pyxel.KEY_UP, pyxel.KEY_Z)
    driver.run(130, pyxel.KEY_LEFT)
    assert (driver.world.stack.size, driver.world.stack.overflows > 0) == (16, True)


def test_a_dropped_palette_is_used_and_a_bad_one_leaves_it(start, tmp_path):
    driver = start()
    (tmp_path / "good.hex").write_text("000000\nffffff")
    (tmp_path / "bad.hex").write_bytes(b"\0\1")
    drop(driver, tmp_path / "good.hex")
    drop(driver, tmp_path / "bad.hex")
    drop(driver, tmp_path)
    assert set(live_palette()) == {0, 0xFFFFFF}
    assert "binary" in driver.stage.notices.waiting[-2]
    (tmp_path / "good.hex").unlink()
    assert set(start().stage.live.colours) == {0, 0xFFFFFF}  # it is remembered


@pytest.mark.parametrize("has_own", [False, True])
def test_an_edit_of_a_dropped_palette_is_there_at_the_next_start(start, tmp_path, has_own):
    driver, own, path = start(), to_colours(load_palette("dusk")), tmp_path / "my.pyxpal"
    if has_own:
        add_palette(driver.stage.store, own)
    path.write_text(to_pyxpal(load_palette("delft")))
    drop(driver, path)
    path.write_text(to_pyxpal(edited := load_palette("neon")) + "\n")
    driver.run(WATCH_EVERY)
    stage = start().stage
    assert stage.live.colours == edited
    assert [*stage.store.save.palettes.texts().values()] == [own if has_own else to_colours(edited)]


@pytest.mark.parametrize("has_own", [False, True])
def test_a_friends_palette_can_be_kept_beside_the_players_own(start, screen, has_own):
    own, theirs = (to_colours(load_palette(name)) for name in ("dusk", "neon"))
    if has_own:
        add_palette(start().stage.store, own)
    driver = start(address=f"?palette={theirs}")
    driver.choose("options")
    driver.select("palette")
    assert "not kept" in screen.words
    driver.choose("keep")
    driver = start()
    assert driver.stage.settings.palette == theirs
    assert driver.stage.store.save.palette == (own if has_own else theirs)
    driver.choose("options")
    driver.select("palette")
    driver.tap(RIGHT, LEFT)
    assert ("kept 2" if has_own else "your own") in screen.words
    if has_own:
        driver.choose("remove")
        driver.choose("yes")
        assert [*start().stage.store.save.palettes.texts().values()] == [own]


def test_a_drop_on_the_web_page_is_taken_once(start, tmp_path, monkeypatch):
    driver = start()
    (tmp_path / "web.hex").write_text("000000\nffffff")
    monkeypatch.setattr(pyxel, "_dropped_files", [str(tmp_path / "web.hex")], raising=False)
    driver.run(1)
    assert (set(live_palette()), pyxel._dropped_files) == ({0, 0xFFFFFF}, [])


def test_files_reload_when_saved_and_half_written_ones_do_no_harm(start, tmp_path):
    config, palette = tmp_path / "my.toml", tmp_path / "my.hex"
    palette.write_text("000000\nffffff")
    config.write_text("palette = 'my.hex'\nmode = 'open-sea'")
    driver = start(Sources(config=read_config(config), config_path=config))

    def save(path, text):
        path.write_text(text)
        driver.run(WATCH_EVERY + 1)
        return set(live_palette()), driver.world.tuning.pump.stack_bytes

    assert save(palette, "000000\nff") == ({0, 0xFFFFFF}, 256)
    assert save(palette, "000000\nffff00\n") == ({0, 0xFFFF00}, 256)
    assert save(config, "stack_bytes = 8\npalette = 'my") == ({0, 0xFFFF00}, 256)
    assert save(config, "stack_bytes = 8\npalette = 'none.hex'") == ({0, 0xFFFF00}, 256)
    assert save(config, "stack_bytes = 8\npalette = 'peat'") == (set(load_palette("peat")), 8)
    config.unlink()
    assert save(palette, "") == (set(load_palette("peat")), 8)
    assert sum("look alike" not in notice for notice in driver.stage.notices.waiting) == 3


def test_a_bad_saved_option_is_reported_and_the_rest_apply(start):
    start().stage.store.change(lambda save: save.options.update(lives=0, target=60))
    stage = start().stage
    assert stage.settings == Settings(target=60)
    assert "lives must be" in stage.notices.waiting[0]


def test_the_options_survive_a_palette_file_that_has_gone(start, tmp_path):
    (tmp_path / "my.hex").write_text("000000\nffffff")
    driver = start(palette=str(tmp_path / "my.hex"))
    driver.choose("options")
    driver.select("palette")
    driver.tap(RIGHT)
    (tmp_path / "my.hex").unlink()
    driver.tap(LEFT, LEFT)
    assert driver.stage.settings.palette == "beacon"
    driver.choose("reset-all")
    driver.choose("yes")
    assert live_palette() == load_palette("beacon")
    assert "cannot be read" in driver.stage.notices.waiting[0]


@pytest.mark.parametrize("at_first", ["000000\nffffg", None])
def test_a_config_applies_once_its_palette_is_mended(start, tmp_path, at_first):
    config, palette = tmp_path / "my.toml", tmp_path / "my.hex"
    config.write_text("")
    driver = start(Sources(config_path=config))
    if at_first:
        palette.write_text(at_first)
    config.write_text("palette = 'my.hex'\nlives = 5")
    driver.run(3 * WATCH_EVERY)
    assert (driver.stage.settings.lives, len(driver.stage.notices.waiting)) == (3, 1)
    palette.write_text("000000\nffffff")
    driver.run(WATCH_EVERY)
    assert (driver.stage.settings.lives, set(live_palette())) == (5, {0, 0xFFFFFF})


def test_a_drain_keeps_the_pump_that_it_began_with(start):
    def frames(change):
        driver = start_anew(start, seed=1, **PUMPS["Bucket"])
        world = driver.world
        driver.run(40, pyxel.KEY_UP, pyxel.KEY_Z)
        driver.run(120, pyxel.KEY_LEFT)
        driver.stage.live.choose(change)
        begun = driver.stage.frame
        while world.claim:
            driver.run(1)
        return driver.stage.frame - begun

    assert 10 < frames({}) == frames(PUMPS["Steam pump"])


def test_a_double_press_resets_nothing(start):
    driver = start()
    driver.choose("options")
    driver.select("palette")
    driver.tap(RIGHT)
    driver.choose("reset-all")
    driver.tap(pyxel.KEY_Z)
    assert start().stage.settings.palette == "dusk"
