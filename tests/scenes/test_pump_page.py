"""The pump's page: its live field, its sentence, and the stack that the last game needed."""

import pytest
import pyxel
from hands import start_anew
from steps.options import open_page

from game.bot import Bot
from game.fill import FRESH, Stack
from game.lab.showcase import CHOICE_WORDS, WATER, outcome_of
from game.rules.tuning import BUDGETS, Pump
from game.storage.stack_need import StackNeed
from game.ui.focus import id_of


@pytest.mark.parametrize("flood", BUDGETS)
def test_a_small_stack_costs_searches_or_puddles(flood):
    exact, leaky = (outcome_of(Pump(2, flood, overflow=rule)) for rule in ("recover", "drop"))
    assert (exact.left_wet, leaky.searches) == (0, 0)
    assert exact.searches > 0
    assert leaky.left_wet > 0
    assert outcome_of(Pump(4096, flood, overflow="drop"))[1:] == (0, 0, 0)


@pytest.mark.parametrize(("leaky", "words"), [(False, "marked rows"), (True, "puddles")])
def test_a_change_of_stack_shows_at_once(start, screen, leaky, words):
    driver = open_page(start, "The pump", leaky=leaky, stack_bytes=65536)
    driver.select("stack-bytes")
    assert "every seed fits" in screen.words
    driver.tap(pyxel.KEY_RIGHT)
    assert words in screen.words
    driver.run(15)
    preview = driver.scene.preview
    assert preview.claim.stack.overflows > 0
    while not preview.over:
        preview.run(6000)
    assert (preview.claim.a.cells.count(FRESH) < WATER) == leaky


@pytest.mark.parametrize(("name", "value"), CHOICE_WORDS)
def test_each_choice_has_its_sentence(start, screen, name, value):
    open_page(start, "The pump", **{name: value}).select(id_of(name.capitalize()))
    assert CHOICE_WORDS[name, value] in screen.words


def test_the_last_games_need_is_saved_and_replaced(start, screen):
    open_page(start, "The pump")
    assert "Play a game" in screen.words
    for size in (65536, 16):
        driver = start_anew(start, seed=1, flood="queue", stack_bytes=size, fill_speed=1000)
        world = driver.bot_plays(Bot("bold", 1), lambda world: world.dikes and not world.work)
        need = "more than 16 bytes" if size == 16 else f"needed {world.stack.peak} bytes"
        open_page(start, "The pump")
        assert need in screen.words


def test_a_need_is_never_overstated_when_the_stack_changes():
    small, large = Stack(2), Stack(256)
    small.peak, small.overflows, large.peak = 2, 5, 12
    assert StackNeed().including(small).including(small) == StackNeed("", 2, True)
    assert StackNeed().including(small).including(large) == StackNeed("", 10, True)
    assert StackNeed().including(large).including(Stack()) == StackNeed("", 12, False)


def test_each_larger_stack_leaks_less():
    wet = [outcome_of(Pump(size, overflow="drop")).left_wet for size in (2, 4, 6, 8, 16, 32, 64)]
    assert wet == sorted(set(wet), reverse=True)
