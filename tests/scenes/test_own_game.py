"""A maker's title, tagline, author and address, from a config to the window and the page."""

import shutil
import zipfile

import pytest
import pyxel
from hands import keep_run
from restext import write_document
from support import RESOURCES, SAMPLES

from game.coasts import to_text
from game.modes import Run
from game.resources.document import read_document
from game.resources.migration import read_main
from game.scenes.menus.title import Title
from game.scenes.play.chart import Chart
from game.settings.shared import read_shared
from game.settings.sources import Sources, read_config, read_query
from game.view.title_picture import name_for

WORDS = {
    "title": "Zoë's Marsh",
    "tagline": "Mind the eel",
    "author": "Zoë",
    "address": "https://example.org/marsh/",
}


@pytest.fixture
def config(start, tmp_path):
    (tmp_path / "coasts").mkdir()
    (tmp_path / "coasts/1.txt").write_text(to_text(start().stage.coasts[1]), "utf-8")
    return shutil.copyfile(SAMPLES / "config-with-title.toml", tmp_path / "mine.toml")


def opened(start, config):
    return start(Sources(config=read_config(config), config_path=config))


def test_the_title_is_the_makers_and_esc_leads_to_no_other(start, screen, config):
    assert read_config(config).items() > WORDS.items()
    keep_run(start(), Run(5, 3))  # an Expedition, which is not this game's to offer
    driver = opened(start, config)
    driver.choose("play")
    assert (type(driver.scene), "Jelly Shallows" in screen.words) == (Chart, True)
    for _ in range(3):
        driver.run(30)
        driver.tap(pyxel.KEY_ESCAPE)
    assert [*map(type, driver.stage.scenes)] == [Title]
    assert "Mind the eel by Zoë" in screen.words


def test_a_saved_tagline_is_seen_at_once(start, screen, config):
    driver = opened(start, config)
    config.write_text(config.read_text("utf-8").replace("the eel", "the large pike"), "utf-8")
    driver.run(40)
    assert "Mind the large pike" in screen.words


def test_the_page_has_the_configs_words_and_a_flag_wins(polder, config, tmp_path):
    assert polder("export", "--config", config, "--author", "Jo", "--out", tmp_path)[0] == 0
    page = (tmp_path / "polder.html").read_text("utf-8")
    assert "<title>Zoë&#x27;s Marsh</title>" in page
    assert 'content="https://example.org/marsh/polder-cover.png"' in page
    with zipfile.ZipFile(tmp_path / "polder.pyxapp") as app:
        assert 'author = "Jo"' in app.read("polder/defaults.toml").decode()


@pytest.mark.parametrize("name", WORDS)
def test_no_link_can_set_them(name):
    values, problems = read_query(f"{name}=https://example.org")
    assert (values, problems) == ({}, [f"Page parameter ignored: {name} cannot be given in a link"])
    assert read_shared(f"https://example.org/?{name}=x&seed=3") == {"seed": 3}


def test_a_redrawn_logo_is_kept_under_a_title(polder, start, tmp_path):
    document = read_document(RESOURCES)
    document["images"][0]["data"][180] = [8]
    write_document(document, mine := tmp_path / "mine.pyxres")
    assert [name_for("Marsh", read_main(path)) for path in (RESOURCES, mine)] == ["Marsh", ""]
    covers = []
    for title in ("Marsh", "Fen"):
        polder("export", "--resources", mine, "--title", title, "--out", tmp_path)
        covers.append((tmp_path / "polder-cover.png").read_bytes())
    assert covers[0] == covers[1]
