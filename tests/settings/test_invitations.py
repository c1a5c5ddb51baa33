"""A link is only a guest: its settings hold for the game that it names, and for nothing else."""

from urllib.parse import parse_qsl, urlencode

import pytest
import pyxel
from bots import Bot
from driver import Driver
from steps.course_screens import middle_of

from game.coasts import Campaign, read_coasts
from game.fill import OPEN, parse_map
from game.lab.course import COURSE
from game.lab.screens.course import NAMES, Course
from game.lab.screens.race import Race
from game.modes import DailySea
from game.resources import bundled
from game.scenes.confirm import Confirm
from game.scenes.menus.campaign_title import CampaignTitle
from game.scenes.menus.title import Title
from game.settings.maps import Rival, to_map_code
from game.settings.shared import read_shared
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
def address(monkeypatch):
    """The parameters that the host was last told to have in its address."""
    shown = {}

    def show(host, values, names):
        shown.clear()
        shown.update({name: str(value) for name, value in values.items()})

    monkeypatch.setattr(Host, "set_address", show)
    return shown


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


@pytest.mark.parametrize("way", WAYS)
def test_an_invitation_stays_in_the_address_until_its_game_is_saved(start, arrive, address, way):
    driver = arrive(way, EASY)
    driver.run(3)
    assert address == dict(parse_qsl(EASY[1:]))
    lay_a_little(driver)
    assert address == {}
    driver.app.save_now()
    driver = start()
    driver.choose("go-on")
    driver.run(3)
    settings = driver.stage.settings
    assert (driver.play.game.seed, settings.target, settings.palette) == (3, 20, "peat")


def test_settings_alone_hold_for_the_visit_until_one_is_chosen(start, address):
    driver = start(address="?palette=peat&lives=5")
    assert (type(driver.scene), address) == (Title, {"palette": "peat", "lives": "5"})
    driver.choose("open-sea")
    pause_and(driver, "Leave for now")
    assert driver.stage.settings == Settings(palette="peat", lives=5)
    driver.stage.live.choose({"palette": "dusk"})
    driver.run(1)
    assert (driver.stage.settings, address) == (Settings(palette="dusk", lives=5), {"lives": "5"})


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


@pytest.mark.parametrize("way", WAYS)
def test_a_level_alone_opens_that_coast_of_the_voyage(arrive, way):
    driver = arrive(way, "?level=5&palette=neon&lives=5")
    game = driver.play.game
    assert (game.mode.name, game.number, game.purse.lives) == ("voyage", 5, 5)
    assert driver.stage.settings.palette == "neon"


@pytest.mark.parametrize(
    ("link", "scene", "said"),
    [
        ("?mode=open-sea&level=3&force=4", "Play", "Open Sea: level, force"),
        ("?mode=daily&seed=3", "Play", "the Daily Sea: seed"),
        ("?mode=voyage&page=3", "Chart", "a Voyage: page"),
        ("?page=3&level=2", "Course", "the Lab: level"),
        ("?mode=workshop&seed=3", "Workshop", "the Workshop: seed"),
    ],
)
def test_a_link_names_what_it_cannot_use(start, link, scene, said):
    stage = start(address=link).stage
    assert type(stage.scene).__name__ == scene
    assert stage.notices.waiting == [f"Ignored, as the link opens {said}"]


@pytest.mark.parametrize("link", ["?mode=title&seed=3", "?mode=title&level=0&seed=3&page=0"])
def test_a_seed_for_the_title_holds_for_the_visit(start, link):
    driver = start(address=link)
    driver.choose("open-sea")
    assert driver.play.game.seed == 3


def test_a_seed_beside_defaults_is_an_expedition(start):
    game = start(address="?seed=3&level=0").play.game
    assert (game.mode.name, game.seed) == ("expedition", 3)


def campaign_code():
    return Campaign(tuple(read_coasts(bundled("resources.pyxres"))[:2]), "Delta").as_code()


@pytest.mark.parametrize(
    ("link", "scene"),
    [
        (lambda: "?page=5&palette=peat", Course),
        (lambda: f"?mode=lab&map={to_map_code(parse_map('..#..'), Rival('queue', 6))}", Race),
        (lambda: f"?coast={campaign_code()}&lives=5", CampaignTitle),
    ],
)
def test_a_reload_opens_a_link_again_until_it_is_left(start, address, link, scene):
    first = start(address=link())
    first.run(3)
    driver = start(address=urlencode(address))
    assert (type(driver.scene), driver.stage.settings) == (scene, first.stage.settings)
    driver.settle()
    driver.tap(pyxel.KEY_ESCAPE)
    assert (type(driver.scene) is scene, address) == (False, {})


def test_a_campaign_stays_in_the_address_when_its_game_is_saved(start, address):
    driver = start(address=f"?coast={campaign_code()}&level=1")
    lay_a_little(driver)
    assert address == {"coast": campaign_code()}


def test_the_address_follows_a_linked_course_from_page_to_page(start, address):
    start(address="?page=5").choose("next")
    assert address == {"page": "6"}


@pytest.mark.parametrize("name", [page.name for page in COURSE if page.map][::3])
def test_the_link_of_a_changed_page_opens_it_as_it_was_changed(start, address, capsys, name):
    course = (driver := start(page=NAMES.index(name) + 1)).scene
    course.guesses[name] = 0
    toy, width = course.toy, course.grid.width
    free = [n for n, cell in enumerate(toy.grid.cells) if cell == OPEN and n not in toy.pieces]
    driver.settle()
    driver.click(*middle_of(course, free[0] % width, free[0] // width))
    if toy.pieces and not course.page.goal:
        toy.pieces[0] = free[-1]
    if toy.stack_sizes:
        toy.resize_stack(1)
    driver.click_on("link")
    friend = start(**read_shared(capsys.readouterr().out))
    assert (friend.scene.toy.state, toy.changed) == (toy.state, True)
    assert (friend.stage.notices.waiting, friend.scene.asking) == ([], False)
    assert start(address=urlencode(address)).scene.toy.state == toy.state


@pytest.mark.parametrize(
    ("more", "said"),
    [("stack_bytes=7", "stack of 7 bytes"), (f"map={to_map_code(parse_map('.#'))}", "not fit")],
)
def test_a_page_says_what_of_its_link_does_not_fit(start, more, said):
    driver = start(address=f"?page=5&{more}")
    assert (driver.scene.toy.changed, said in driver.stage.notices.waiting[0]) == (False, True)
