"""A game of your own: campaigns from the command line, the Workshop and an export."""

import tomllib
from dataclasses import replace

import pytest
import pyxel
import pyxel.cli
from bots import Bot
from driver import Driver, start_pyxel
from hands import drop, end_game
from inputs import PLAYER, app_in, played
from support import SAMPLES

from game.coasts import Campaign, load_either, read_either, to_code, to_text
from game.modes import CampaignVoyage
from game.scenes.menus.title import Title
from game.scenes.play.chart import Chart, unlocked
from game.scenes.play.ending import LINE_TIME, Ending
from game.storage.own_coasts import OpenCoast, keep_coast, own_coasts
from game.system.host import Build

SAMPLE = SAMPLES / "campaign-1.txt"


def coast(name, **values):
    return replace(start_pyxel()[0], name=name, pace=50, target=30, **values)


def names(campaign):
    return [coast.name for coast in campaign.coasts]


@pytest.fixture
def folder(tmp_path):
    (path := tmp_path / "coasts").mkdir()
    for name in ("10", "2", "B", "a"):
        (path / f"{name}.txt").write_text(to_text(coast(name)))
    (path / "._2.txt").write_bytes(b"\0")
    (path / "cover.png").write_bytes(b"\0")
    return path


def test_the_first_text_and_code_open_whole():
    campaign = load_either(str(SAMPLE))
    assert campaign == load_either((SAMPLES / "campaign-code-1.txt").read_text("utf-8"))
    assert (campaign.title, campaign.tagline, campaign.author, names(campaign)) == (
        "Zoë's Delta",
        "Two seas: one spade.",
        "Zoë",
        ["First Light", "Île de Ré"],
    )
    assert campaign.as_text() == SAMPLE.read_text("utf-8")


def test_a_text_and_a_code_with_an_ending_open_whole_under_the_same_key():
    sample = SAMPLES / "campaign-2.txt"
    campaign, first = load_either(str(sample)), load_either(str(SAMPLE))
    assert campaign == load_either((SAMPLES / "campaign-code-2.txt").read_text("utf-8"))
    assert campaign == replace(first, ending=("At last: dry feet.", "Zoë puts the spade away."))
    assert campaign.as_text() == sample.read_text("utf-8")
    assert campaign.key == first.key == "50d07d16"
    assert CampaignVoyage(campaign).story == [*campaign.ending, "Zoë's Delta", "by Zoë"]


def test_the_workshop_writes_an_ending(start, screen, capsys):
    keep_coast(start().stage.store, coast("A"))
    driver = start(mode="workshop")
    for label in ("your-campaign", "coasts", "a"):
        driver.choose(label)
    driver.tap(pyxel.KEY_ESCAPE)
    driver.choose("ending")
    for label, words in (("line-3", "And so\u200c to bed."), ("line-1", "Dry at last.")):
        driver.choose(label)
        driver.write(words)
        driver.tap(pyxel.KEY_RETURN)
    driver.choose("see-it")
    driver.run(LINE_TIME + 1)
    assert "Dry at last. And so to bed." in screen.words and "Every coast" not in screen.words

    driver = start(mode="workshop")
    for label in ("your-campaign", "link"):
        driver.choose(label)
    assert read_either(capsys.readouterr().out).ending == ("Dry at last.", "And so\u200c to bed.")


def test_coasts_keep_their_order(polder, folder):
    def chosen(*words):
        return load_either(tomllib.loads(polder(*words)[1])["coast"])

    a, b = folder / "a.txt", folder / "B.txt"
    assert names(chosen("settings", "--coast", folder)) == ["2", "10", "a", "B"]
    assert names(chosen("settings", "--coast", b, "--coast", to_code(coast("a")))) == ["B", "a"]
    assert names(chosen("--coast", b, "settings", "--coast", a)) == ["B", "a"]
    assert names(chosen("settings", "--coast", b, a)) == ["B", "a"]
    assert chosen("settings", "--coast", a) == coast("a")
    retitled = chosen("settings", "--coast", SAMPLE, "--coast", a, "--author", "Jo")
    assert (retitled.title, retitled.author, len(retitled.coasts)) == ("Zoë's Delta", "Jo", 3)
    assert "lives = 2" in polder("settings", "--lives", 5, "--lives", 2)[1]


def test_mistakes_are_named(refused, folder, tmp_path):
    a = folder / "a.txt"
    assert "twice" in refused("--coast", a, "--coast", a)
    assert "author must be at most 40" in refused("--author", "Jo" * 21)
    assert "at most 40" in refused("--coast", folder, "--author", "o" * 41)
    assert "not 0" in refused("--coast", tmp_path)
    for old, new, cause in (
        ("campaign: 1", "campaign: 3", "newer"),
        ("author:", "ending: a\n" * 5 + "author:", "at most 4 lines, not 5"),
        ("author:", f"ending: {'a' * 61}\nauthor:", "line 4: ending must be at most 60"),
        ("name: Î", "nam: Î", "coast 2: line 45"),
    ):
        a.write_text(SAMPLE.read_text("utf-8").replace(old, new), "utf-8")
        assert cause in refused("--coast", a)
    a.write_text(to_text(coast("a")).replace("P", "#"))
    assert "a.txt" in refused("--coast", folder)


@pytest.mark.slow
def test_it_is_unlocked_one_by_one_and_has_its_own_ending(start, screen):
    campaign = Campaign((coast("One"), coast("Two")), "Delta", "Two seas.", "Jo")

    def chart():
        driver = start(coast=campaign.as_code(), seed=1, lives=9, fill_speed=1000)
        driver.run(1)
        assert "Two seas. by Jo" in screen.words and "Grow tulips" not in screen.words
        driver.choose("play")
        return driver

    for index, name in enumerate(names(campaign)):
        driver = chart()
        assert (type(driver.scene), driver.scene.index) == (Chart, index)
        assert ("coast-2" in driver.ids) == (index == 1)
        driver.tap(pyxel.KEY_RETURN)
        if index:  # the game that won the first coast is waiting
            driver.choose("go-on")
            driver.choose("resume")
        assert driver.bot_plays(Bot("bold")).coast.name == name
        driver.after_a_win("sail-on")
    assert isinstance(driver.scene, Ending)
    driver.run(3 * LINE_TIME)
    assert "Delta by Jo" in screen.words and "hat" not in screen.words
    medals = driver.stage.store.save.medals
    later = replace(campaign, coasts=(*campaign.coasts, coast("Three"), coast("Four")))
    assert unlocked(CampaignVoyage(later), medals) == [0, 1, 2]
    assert unlocked(CampaignVoyage(replace(later, title="Other")), medals) == [0]


@pytest.mark.parametrize("letter", ["W", "i ", "Å"])
def test_the_longest_words_fit(start, letter):
    words = (letter * 80)[:79] + "x"
    campaign = Campaign((coast("One"),), words, words, words[-40:], (words[-60:],) * 4)
    driver = start(coast=campaign.as_code())
    driver.run(1)
    driver.stage.open(Ending(driver.stage, CampaignVoyage(campaign).story), wipe=False)
    driver.scene.age = 6 * LINE_TIME
    driver.run(1)


def test_a_link_on_a_campaigns_page_leaves_the_campaign(start, monkeypatch):
    monkeypatch.setattr(Driver, "build", Build(campaign=load_either(str(SAMPLE)).as_code()))
    driver = start(coast=to_code(coast("Other")))
    assert driver.world.coast.name == "Other"
    assert start().stage.own_campaign().title == "Zoë's Delta"
    assert start(level=2).world.coast.name == "Île de Ré"


def test_a_links_settings_hold_for_every_game_of_its_campaign_and_no_other(start):
    driver = start()
    driver.scene.paste(f"?coast={load_either(str(SAMPLE)).as_code()}&lives=9&seed=4")
    for _ in range(2):
        driver.choose("play")
        driver.tap(pyxel.KEY_RETURN)
        assert (driver.play.game.purse.lives, driver.play.game.seed) == (9, 4)
        end_game(driver)
        driver.tap(pyxel.KEY_ESCAPE, pyxel.KEY_ESCAPE)
    driver.choose("back")
    driver.choose("daily-sea")
    assert driver.play.game.purse.lives == 3


def test_a_dropped_campaign(start, folder):
    driver = start()
    drop(driver, folder)
    assert len(driver.scene.campaign.coasts) == 4
    driver.tap(pyxel.KEY_ESCAPE)
    assert isinstance(driver.scene, Title)
    assert "Ways to play" in [item.label for item in driver.focus.targets]
    driver = start(mode="workshop")
    for _ in range(2):
        drop(driver, SAMPLE)
    assert len(own_coasts(driver.stage.store)) == 2


def test_the_workshop_orders_and_writes_one(start, home, capsys):
    store = start().stage.store
    keys = [keep_coast(store, coast(name)) for name in "ABCD"]
    driver = start(mode="workshop")
    for label in ("your-campaign", "play-it"):
        driver.choose(label)
    assert [*driver.stage.notices.waiting] == ["Pick its coasts first"]
    for label in ("coasts", "a", "b", "c", "d", "3-c", "earlier", "earlier", "earlier"):
        driver.choose(label)
    for label in ("later", "done", "3-b", "take-it-out"):
        driver.choose(label)
    driver.tap(pyxel.KEY_ESCAPE)
    driver.choose("title")
    driver.write("My delta")
    driver.tap(pyxel.KEY_RETURN)
    OpenCoast(store, keys[3], coast("D")).delete()

    driver = start(mode="workshop")
    for label in ("your-campaign", "write-a-text-file", "link", "play-it"):
        driver.choose(label)
    written = load_either(str(home / "polder-my-delta.txt"))
    assert (written.title, names(written)) == ("My delta", ["A", "C"])
    assert read_either(capsys.readouterr().out) == written
    assert isinstance(driver.scene, Chart)


@pytest.mark.slow
def test_an_export_opens_on_its_own_title(polder, python, tmp_path, folder):
    words = "--title", "<Delta>", "--tagline", "Four seas", "--author", "coding: Jo"
    assert polder("export", "--coast", folder, *words, "--level", 2, "--out", tmp_path)[0] == 0
    assert "<title>&lt;Delta&gt;</title>" in (tmp_path / "polder.html").read_text("utf-8")
    metadata = pyxel.cli.get_pyxel_app_metadata(str(tmp_path / "polder.pyxapp"))
    assert (metadata["author"], metadata["desc"]) == ("coding: Jo", "Four seas")
    app = app_in(tmp_path / "polder.html", tmp_path)
    assert played(python("-I", PLAYER, app, SDL_VIDEODRIVER="dummy"))["land"]
