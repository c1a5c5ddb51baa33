"""A link is only a guest: its settings hold for the game that it names, and for nothing else."""

from urllib.parse import parse_qsl

import pytest
import pyxel
from driver import Driver

from game.bot import Bot
from game.modes import DailySea
from game.scenes.confirm import Confirm
from game.scenes.menus.title import Title
from game.settings.sources import Sources, read_config
from game.settings.table import Settings
from game.shell.arguments import parse
from game.system.host import Host
from game.ui.focus import id_of

EASY = "?mode=open-sea&seed=3&lives=9&target=20&palette=peat"
WAYS = ["address", "quoted", "pasted", "dropped"]


@pytest.fixture
def arrive(start, tmp_path):
    def open_link(way, link):
        if way == "address":
            return start(address=link)
        if way == "quoted":
            values = parse([f"https://example.org/polder.html{link}"]).link
            return start(address="&".join(f"{name}={value}" for name, value in values.items()))
        driver = start()
        if way == "pasted":
            driver.scene.paste(f"Beat this: https://example.org/polder.html{link}")
        else:
            (tmp_path / "link.txt").write_text(f"https://example.org/polder.html{link}")
            driver.scene.drop(tmp_path / "link.txt")
        return driver

    return open_link


@pytest.fixture
def dropped(monkeypatch):
    """The names that the host has been told to take out of its address."""
    names = set()
    monkeypatch.setattr(Host, "drop_from_address", lambda host, more: names.update(more))
    return names


def lay_a_little(driver: Driver):
    driver.bot_plays(Bot(), until=lambda world: world.pip.dike)
    driver.run(1)


def pause_and(driver, label):
    driver.tap(pyxel.KEY_ESCAPE)
    driver.choose(id_of(label))


@pytest.mark.parametrize("way", WAYS)
def test_an_invitations_settings_hold_for_its_game_alone(start, arrive, way):
    own = start(mode="expedition", seed=4)
    own.stage.live.choose({"palette": "dusk"})
    lay_a_little(own)
    pause_and(own, "Leave for now")

    driver = arrive(way, EASY)
    assert (driver.play.game.purse.lives, driver.stage.settings.palette) == (9, "peat")
    pause_and(driver, "Leave for now")
    assert driver.stage.settings == Settings(palette="dusk")
    driver.choose("go-on")
    driver.run(3)
    assert (driver.play.game.seed, driver.play.autosave.easier) == (4, False)
    driver.stage.close_all()
    driver.choose("daily-sea")
    assert (driver.play.game.purse.lives, driver.play.autosave.easier) == (3, False)
    assert start().stage.settings == Settings(palette="dusk")


def test_play_again_is_still_a_guest(start):
    driver = start(address=EASY)
    pause_and(driver, "End game")
    driver.choose("yes")
    driver.run(40)
    driver.choose("play-again")
    assert (driver.play.game.purse.lives, driver.stage.settings.palette) == (9, "peat")


def test_the_chart_under_an_invitation_has_the_players_own_settings(start):
    driver = start(address="?mode=voyage&level=2&seed=3&lives=9&palette=peat")
    assert driver.play.game.purse.lives == 9
    pause_and(driver, "Leave for now")
    assert driver.stage.settings == Settings()


def test_a_link_for_two_hides_no_solo_run(start):
    own = start(mode="expedition", seed=4)
    lay_a_little(own)
    pause_and(own, "Leave for now")
    driver = start(address="?mode=open-sea&seed=3&players=2")
    pause_and(driver, "Leave for now")
    driver.choose("go-on")
    driver.run(3)
    assert (driver.play.game.seed, driver.play.game.players) == (4, 1)


def test_an_invitation_leaves_the_address_and_its_game_goes_on_after_a_reload(start, dropped):
    driver = start(address=EASY)
    assert dropped == {name for name, _ in parse_qsl(EASY[1:])}
    lay_a_little(driver)
    driver.app.save_now()
    driver = start()
    driver.choose("go-on")
    driver.run(3)
    settings = driver.stage.settings
    assert (driver.play.game.seed, settings.target, settings.palette) == (3, 20, "peat")


def test_settings_alone_hold_for_the_visit_until_one_is_chosen(start, dropped):
    driver = start(address="?palette=peat&lives=5")
    assert (type(driver.scene), dropped) == (Title, set())
    driver.choose("open-sea")
    pause_and(driver, "Leave for now")
    assert driver.stage.settings == Settings(palette="peat", lives=5)
    driver.stage.live.choose({"palette": "dusk"})
    assert (driver.stage.settings, dropped) == (Settings(palette="dusk", lives=5), {"palette"})


def test_typed_flags_keep_only_the_rules_to_their_game(start):
    driver = start(mode="open-sea", seed=3, lives=9, music_volume=0)
    pause_and(driver, "Leave for now")
    assert driver.stage.settings == Settings(music_volume=0)


@pytest.mark.parametrize("way", ["address", "pasted"])
@pytest.mark.parametrize("link", ["?flood=recursive", "?flood=recursive&mode=open-sea&seed=1"])
def test_a_refused_flood_is_not_kept(arrive, screen, way, link):
    driver = arrive(way, link)
    driver.run(1)
    assert driver.stage.settings.flood == "span"
    assert "only for" in screen.words


def test_the_daily_seas_link_is_the_daily_sea_on_its_own_day(start):
    today = DailySea().fixed_seed()
    names = [
        start(address=f"?mode=expedition&force={force}&seed={seed}").play.game.mode.name
        for seed, force in [(today, 2), (today - 1, 2), (today, 3)]
    ]
    assert names == ["daily", "expedition", "expedition"]


def test_a_game_keeps_its_rules_when_the_options_change_between_visits(start):
    driver = start(mode="expedition", seed=4)
    lay_a_little(driver)
    pause_and(driver, "Leave for now")
    driver.stage.live.choose({"lives": 9, "target": 40, "game_speed": 50, "leaky": True})
    driver.choose("go-on")
    driver.run(3)
    driver.choose("resume")
    driver.run(3)
    assert (driver.world.tuning.leaky, driver.play.autosave.easier) == (False, False)


@pytest.mark.parametrize(("answer", "marked"), [("No", False), ("Yes", True)])
def test_the_player_is_asked_before_a_change_marks_the_score(start, answer, marked):
    driver = start(mode="open-sea", seed=3)
    pause_and(driver, "Options")
    driver.choose("lives")
    assert isinstance(driver.scene, Confirm)
    driver.choose(id_of(answer))
    driver.tap(*[pyxel.GAMEPAD1_BUTTON_B] * 3)
    driver.run(3)
    assert (driver.scene, driver.play.autosave.easier) == (driver.play, marked)


def test_easier_rules_in_a_config_wait_for_the_next_game(start, tmp_path):
    config = tmp_path / "my.toml"
    config.write_text("mode = 'open-sea'")
    driver = start(Sources(config=read_config(config), config_path=config))
    config.write_text("mode = 'open-sea'\nlives = 9\nstack_bytes = 8")
    driver.run(40)
    assert (driver.world.tuning.pump.stack_bytes, driver.play.autosave.easier) == (8, False)
    pause_and(driver, "Leave for now")
    assert driver.stage.settings.lives == 9
