"""Scores, medals and lessons outlast every way of leaving."""

from dataclasses import replace

import pytest
import pyxel
from bots import Bot
from hands import end_game, nibble
from pictures import play_coast
from support import RESOURCES

from game.coasts.stock import RELEASED, fingerprint
from game.modes import Table, Voyage
from game.rules.creatures.kinds import SWIMMERS
from game.rules.points.score import CELLS_A_POINT
from game.scenes.play.chart import unlocked
from game.scenes.play.game_over import GameOver
from game.scenes.play.lessons import CARDS
from game.scenes.play.pause import Pause
from game.storage.save import record_key
from game.view.cast.looks import LOOKS


def saved(start):
    """What a game that is started now would find."""
    return start(new_player=True).stage.store.save


def test_closing_the_window_at_any_time_keeps_the_score_and_the_medals(start):
    driver = start(seed=2, target=30)
    play_coast(driver, 1)
    world = driver.bot_plays(Bot(), lambda world: world.purse.score)
    assert [score.points for score in saved(start).table(Table("voyage"))] == [world.purse.score]
    driver.bot_plays(Bot())
    save = saved(start)
    assert [score.points for score in save.table(Table("voyage"))] == [world.purse.score]
    assert save.medals["Eel Bay"] == save.easier_medals["Eel Bay"] > 0


@pytest.mark.parametrize(("lives", "records"), [(3, [record_key("Eel Bay")]), (4, [])])
@pytest.mark.slow
def test_only_a_game_on_full_rules_sets_a_record(start, lives, records):
    driver = start(lives=lives, fill_speed=1000)
    play_coast(driver, 1)
    assert driver.bot_plays(Bot("bold")).won_at
    assert list(saved(start).records) == records


def test_ending_the_game_during_a_drain_counts_that_dike(start):
    driver = start(mode="open-sea", seed=1, fill_speed=1)
    driver.run(10, pyxel.KEY_UP, pyxel.KEY_Z)
    driver.run(10, pyxel.KEY_LEFT)
    driver.run(10, pyxel.KEY_DOWN)
    assert driver.world.claim
    end_game(driver)
    assert [score.points for score in saved(start).table(Table("open-sea"))] == [
        -(-81 // CELLS_A_POINT)
    ]


def test_a_double_press_does_not_end_the_game(start):
    driver = start(mode="open-sea")
    driver.tap(pyxel.KEY_ESCAPE)
    driver.choose("end-game")
    driver.tap(pyxel.KEY_Z)
    assert isinstance(driver.scene, Pause)


@pytest.mark.parametrize(
    ("keys", "initials"),
    [
        ("Z", "Z"),
        ("A X", "AX"),
        ("A B C D", "ABC"),
        ("W S D BACKSPACE", "WS"),
        ("BACKSPACE", ""),
    ],
)
def test_initials_are_saved_as_they_are_typed(start, keys, initials):
    driver = start(mode="open-sea", seed=1)
    nibble(driver)
    end_game(driver)
    driver.tap(*(getattr(pyxel, f"KEY_{key}") for key in keys.split()))
    assert isinstance(driver.scene, GameOver)
    assert saved(start).table(Table("open-sea"))[0].initials == initials


def test_an_edited_coast_does_not_pass_for_the_one_whose_name_it_has(start):
    driver = start(target=5)
    stock = driver.stage.coasts
    driver.stage.coasts = [replace(stock[0], name="Storm Head")]
    play_coast(driver, 1)
    driver.bot_plays(Bot())
    save = saved(start)
    assert (list(save.medals), list(save.scores)) == (
        ["Storm Head (edited)"],
        [Voyage(driver.stage.coasts).table(1)],
    )
    assert unlocked(Voyage(stock), save.medals) == [0]


def test_the_built_in_coasts_are_known_as_stock(start):
    found = {coast.name: fingerprint(coast) for coast in start().stage.coasts}
    assert found == {name: forms[-1] for name, forms in RELEASED.items()}


def test_lessons_are_remembered(start):
    nibble(start(mode="open-sea", seed=1, new_player=True))
    assert {"building", "eel"} <= set(saved(start).taught)


def test_every_swimmer_has_its_own_looks_letter_and_tile():
    assert {kind.kind for kind in SWIMMERS} == set(LOOKS) <= set(CARDS)
    for part in ("mark", "column"):
        assert len({getattr(kind, part) for kind in SWIMMERS}) == len(SWIMMERS)
    for part in ("draw", "portrait", "lesson", "death"):
        assert len({getattr(looks, part) for looks in LOOKS.values()}) == len(LOOKS)


@pytest.mark.slow
def test_changing_the_music_never_hangs(python):
    script = """
from game.sound.audio import Audio, Tune
import pyxel
pyxel.init(8, 8)
pyxel.load(RESOURCES)
audio = Audio()
for turn in range(100_000):
    audio.music((Tune.EBB, Tune.FLOOD)[turn % 2])
print(pyxel.play_pos(2) is not None)
""".replace("RESOURCES", repr(str(RESOURCES)))
    assert python("-c", script, SDL_VIDEODRIVER="offscreen") == "True\n"
