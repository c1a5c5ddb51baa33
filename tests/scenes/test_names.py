"""Initials, the tables that show them, and entering text."""

from dataclasses import replace

import pytest
import pyxel
from driver import Driver
from hands import end_game, nibble
from steps.swipes import Phone

from game.modes import Table
from game.modes.versions import SCORING
from game.scenes.entry import ACCENTS, CARET, TO_ACCENTS, Entry
from game.scenes.menus.scores import ROWS, Scores
from game.scenes.play.game_over import GameOver
from game.storage import Score
from game.system.host import Host
from game.ui import text
from game.ui.font import BOX

WIDE = "ŴÅWÖg" + "W" * 27
A, DOWN, UP = (getattr(pyxel, f"GAMEPAD1_BUTTON_{name}") for name in ("A", "DPAD_DOWN", "DPAD_UP"))


def after_zxd(start, **flags):
    earlier = Score(initials="ZXD", points=1, level=1, seed=1, played="2020", rules=SCORING)
    store = start().stage.store
    store.change(lambda save: save.scores.update({Table("voyage"): [earlier]}))
    store.change(lambda save: setattr(save, "initials", "ZXD"))
    driver = start(**{"mode": "open-sea", "seed": 1} | flags)
    nibble(driver)
    end_game(driver)
    return driver


@pytest.mark.parametrize(
    ("keys", "initials", "done"),
    [
        ("RIGHT LEFT A L RETURN", "AL", True),
        ("RIGHT RIGHT RIGHT A L RETURN", "AL", True),
        ("UP DOWN RIGHT BACKSPACE A L RETURN", "AL", True),
        ("Z X D", "ZXD", False),
        ("RETURN", "ZXD", True),
        ("SPACE SPACE SPACE SPACE", "ZXD", True),
        ("", "", False),  # as when the window is closed
        ("ESCAPE", "", True),
        ("RIGHT UP DOWN ESCAPE", "", True),
        ("A L ESCAPE", "AL", True),
        ("BACKSPACE RETURN", "", False),
        ("A BACKSPACE SPACE SPACE SPACE SPACE", "", False),
        ("A BACKSPACE ESCAPE", "", True),
    ],
)
def test_a_score_stands_only_under_a_name_that_was_given(start, keys, initials, done):
    driver = after_zxd(start)
    for key in keys.split():
        driver.run(10, getattr(pyxel, f"KEY_{key}"))
        driver.run(1)
    assert type(driver.scene) is (Scores if done else GameOver)
    assert start().stage.store.save.table(Table("open-sea"))[0].initials == initials


def best_scores(start, *scores):
    def put(save):
        for score in scores:
            save.put_score(Table("open-sea"), score)

    start().stage.store.change(put)
    driver = start()
    driver.choose("best-scores")
    return driver


def signed(start):
    return [score.initials for score in start().stage.store.save.table(Table("open-sea"))]


def test_a_score_left_unsigned_is_signed_after_a_reload(start, screen):
    after_zxd(start)
    driver = best_scores(start)
    driver.run(30)
    assert "???" in screen.words and ": sign" in screen.words
    for key in (pyxel.KEY_RETURN, pyxel.KEY_A, pyxel.KEY_L, pyxel.KEY_RETURN):
        driver.run(10, key)
        driver.run(1)
    assert signed(start) == ["AL"]
    assert "???" not in screen.words


def test_any_unsigned_score_can_be_picked_and_the_last_initials_typed_are_offered(start):
    scores = [Score(points=9 - n, played=f"202{n}", initials="OLD" * (n == 1)) for n in range(4)]
    driver = best_scores(start, *scores)
    driver.click(*ROWS[0].middle)
    driver.tap(pyxel.KEY_J, pyxel.KEY_O, pyxel.KEY_RETURN)
    assert driver.stage.store.save.initials == "JO"
    driver.run(30)
    driver.tap(DOWN, A, pyxel.KEY_RETURN)
    driver.tap(DOWN, A, pyxel.KEY_Q, pyxel.KEY_BACKSPACE, pyxel.KEY_ESCAPE)
    assert signed(start) == ["JO", "OLD", "JO", ""]
    driver = start(mode="open-sea", seed=1)
    nibble(driver)
    end_game(driver)
    driver.tap(pyxel.KEY_RETURN)
    assert signed(start)[0] == "JO"


def test_a_game_that_waits_is_not_signed_yet(start, screen):
    driver = start(mode="expedition", seed=1)
    nibble(driver)
    driver.stage.save_now()
    driver = best_scores(start)
    assert driver.stage.store.save.table(Table("expedition"))
    driver.tap(pyxel.KEY_RETURN)
    assert not isinstance(driver.scene, Scores)


@pytest.mark.parametrize("host", [Host, Phone])
def test_the_fullest_game_over_is_whole(start, screen, monkeypatch, host):
    monkeypatch.setattr(Driver, "host", host)
    driver = after_zxd(start, lives=9, seed=2**32 - 1)
    for key in (pyxel.KEY_BACKSPACE, UP, pyxel.KEY_RETURN, pyxel.KEY_ESCAPE):
        driver.tap(key)
        driver.run(30)
        assert text.CUT not in screen.words
    assert "Play again" in screen.words
    driver.scene.game.world.coast = replace(driver.scene.game.world.coast, name=WIDE)
    driver.run(1)
    assert "WÅWÖg" in screen.words


@pytest.mark.parametrize("table", ["expedition-for-two", "daily", f"coast-{WIDE}"])
def test_the_fullest_table_is_whole(start, screen, table):
    driver = start()
    seed = 20281228 if table == "daily" else 2**32 - 1
    widest = Score(initials="WWW", points=88888888, level=100, easier=True, rules=SCORING)
    scores = [replace(widest, seed=seed - n, played=str(n)) for n in range(10)]
    driver.stage.store.change(lambda save: save.scores.update({Table.of(table): scores}))
    driver.stage.open(Scores(driver.stage, Table.of(table)), wipe=False)
    driver.run(1)
    assert screen.words.count("88888888") == 10
    assert (text.CUT in screen.words) == (WIDE in table)


def entry(start, longest=32):
    driver, accepted = start(), []
    driver.stage.open(Entry(driver.stage, "Name", longest, accepted.append), wipe=False)
    return driver, accepted


@pytest.mark.parametrize(
    "pieces", [["Île de Ré"], ["I\u0302le de Re", "\u0301"], ["Î\0le\tde \u202eR\x1bé\n"]]
)
@pytest.mark.parametrize("pasted", [False, True])
def test_text_is_kept_as_it_was_meant(start, pieces, pasted):
    driver, accepted = entry(start)
    for piece in pieces:
        (driver.scene.paste if pasted else driver.write)(piece)
    driver.tap(pyxel.KEY_RETURN)
    assert accepted == ["Île de Ré"]


def test_a_pad_reaches_the_accents(start, screen):
    driver, _ = entry(start)
    driver.tap(UP, A, pyxel.GAMEPAD1_BUTTON_DPAD_RIGHT)
    assert driver.focus.target.label == TO_ACCENTS
    driver.tap(A, DOWN, A)
    assert (driver.scene.words, BOX in screen.words) == ("Ã", False)
    assert text.shown(every := "".join(ACCENTS)) == every


def test_the_caret_stays_in_view_and_what_does_not_fit_is_told(start, screen):
    driver, _ = entry(start, 20_000)
    driver.scene.paste("ÅgW" * 6000 + " end")
    shown = set()
    for _ in range(3):
        driver.run(20)
        shown |= {line.words[-4:] for line in screen.written}
    assert "end" + CARET in shown
    assert not driver.stage.notices.waiting
    driver.scene.paste("x" * 3000)
    assert "20000 letters" in driver.stage.notices.waiting[0]
