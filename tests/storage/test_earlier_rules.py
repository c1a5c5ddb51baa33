"""Scores and records from earlier rules stay, are shown marked, and are never compared with new."""

import shutil

import pytest
import pyxel
from driver import Driver
from support import SAMPLES

from game.modes import Table
from game.modes.versions import SCORING
from game.scenes.menus.scores import Scores
from game.scenes.play.chart import Chart
from game.storage import Score, Store
from game.storage.save import Record
from game.storage.save_format import from_json
from game.system.save_places import SaveFile

OLD_RECORD = Record(4164, 5473)


@pytest.fixture(params=[1, 2, 3])
def version(request, tmp_path):
    shutil.copy(SAMPLES / f"save-{request.param}.json", tmp_path / "save.json")
    return request.param


def words_on(driver, monkeypatch):
    """All that one frame writes."""
    words = []
    with monkeypatch.context() as patch:
        patch.setattr(pyxel, "text", lambda x, y, said, *looks: words.append(said))
        driver.run(1)
    return " | ".join(words)


@pytest.mark.parametrize("new", [Record(1, 99_999), Record(10**6, 1)])
def test_new_records_and_daily_bests_are_kept_beside_the_old(tmp_path, version, new):
    old = from_json((tmp_path / "save.json").read_text("utf-8"))
    daily = Score(points=new.points, seed=old.scores[Table("daily")][0].seed, played="today")
    store = Store(SaveFile(tmp_path), pytest.fail)
    store.change(lambda save: save.put_record("Eel Bay", new))
    store.change(lambda save: save.put_score(Table("daily"), daily))
    save = from_json((tmp_path / "save.json").read_text("utf-8"))
    assert (save.record("Eel Bay"), save.table(Table("daily"))) == (new, [daily])
    assert save.earlier_record("Eel Bay") == (OLD_RECORD if version > 1 else None)
    assert save.table(Table("daily"), 1) == old.table(Table("daily"), 1) != []


def test_the_chart_shows_an_earlier_record_marked(tmp_path, version, screen):
    driver = Driver(tmp_path)
    driver.stage.open(chart := Chart(driver.stage), wipe=False)
    chart.index = 0
    driver.run(1)
    assert "Best" not in screen.words
    driver.stage.store.change(lambda save: save.put_record("Eel Bay", Record(12, 6000)))
    driver.run(1)
    words = screen.words
    assert "Best 12, 1:40" in words
    assert ("Under earlier rules: 4164, 1:31" in words) == (version > 1)


def test_every_earlier_table_has_a_marked_page(tmp_path, version, monkeypatch):
    driver = Driver(tmp_path)
    save, shown = driver.stage.store.save, set()
    driver.stage.open(scores := Scores(driver.stage), wipe=False)
    while scores.page not in shown:
        shown.add(scores.page)
        words, rules = words_on(driver, monkeypatch), scores.page[1]
        assert (f"Under earlier rules ({rules})" in words) == (rules != SCORING)
        assert all(str(score.points) in words for score in save.table(*scores.page))
        driver.tap(pyxel.KEY_RIGHT)
    assert {(name, s.rules) for name, table in save.scores.items() for s in table} <= shown
