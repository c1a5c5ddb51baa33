"""A game under way is written apart from the rest of the save, on a disk and in a browser."""

from types import SimpleNamespace

import pytest
from disks import Tab

from game.modes import Expedition, Playthrough, Run
from game.rules.tuning import Tuning
from game.rules.units import Command
from game.storage import Store
from game.storage.autosave import Autosave, take_up
from game.system.save_places import BrowserStorage, SaveFile


@pytest.fixture(params=["disk", "browser"])
def home(request, tmp_path):
    """`open` is another window on the same save, and `stored` has every file or key."""
    tab = Tab({})

    def files():
        SaveFile.wait_for_disk()
        return {path.name: path.read_text("utf-8") for path in tmp_path.glob("*.json")}

    if request.param == "disk":
        return SimpleNamespace(open=lambda: Store(SaveFile(tmp_path), pytest.fail), stored=files)
    return SimpleNamespace(
        open=lambda: Store(BrowserStorage(tab.place._window), pytest.fail),
        stored=lambda: dict(tab.items),
    )


class Window:
    def __init__(self, home):
        self.store, self.game = home.open(), Playthrough(Expedition(), 1, Tuning(), 1)
        self.autosave = Autosave(self.store, self.game, easier=False)

    def reach(self, *scores):
        for score in scores:
            self.game.tick(Command())
            self.game.purse.score = score
            self.autosave.follow()


def scores(home):
    save = home.open().save
    points = sorted(score.points for table in save.scores.values() for score in table)
    assert points == sorted(run.score for run in save.runs.values() if run.score)
    return points


def wait(save, count):
    save.runs |= {str(number): Run(number, 3, played=str(number)) for number in range(count)}


def test_play_neither_reads_nor_writes_what_else_is_stored(home, monkeypatch):
    home.open().change(lambda save: wait(save, 365))
    window, before = Window(home), home.stored()
    with monkeypatch.context() as patch:
        for place in (SaveFile, BrowserStorage):
            patch.delattr(place, "read")
        window.reach(10, 20, 30)
    after = home.stored()
    [(_, part)] = after.items() - before.items()
    assert (before.items() < after.items(), len(part) < 2000) == (True, True)
    assert (scores(home), len(home.open().save.runs)) == ([30], 366)


def test_the_next_whole_write_takes_a_part_in(home):
    Window(home).reach(10, 20)
    home.open().change(lambda save: save.teach("tide"))
    assert ([name for name in home.stored() if "part" in name], scores(home)) == ([], [20])


def test_a_score_that_falls_stays_down(home):
    window = Window(home)
    window.reach(10, 500, 40, 50)
    home.stored()
    assert scores(home) == [50]


def test_two_windows_play_at_once(home):
    one, two = Window(home), Window(home)
    one.reach(10)
    two.reach(1)
    two.autosave.save()
    whole = {name: text for name, text in home.stored().items() if "part" not in name}
    one.reach(20)
    two.reach(2)
    assert (scores(home), whole.items() < home.stored().items()) == ([2, 20], True)


def test_a_game_that_is_taken_up_elsewhere_stops_at_its_next_part(home):
    window = Window(home)
    window.reach(10, 20)
    taken = take_up(home.open(), window.autosave.score.played)
    window.reach(30)
    assert (window.autosave.ousted, taken.score) == (True, 20)
    assert [*home.open().save.runs.values()] == [taken]
