"""The field shows one sentence at a time, and no beaver covers it."""

import pytest
from driver import start_pyxel

from game.modes import Playthrough, Voyage
from game.rules.tuning import Tuning
from game.view.cast.boss_shows import show_of
from game.view.cast.ghost_view import _draw_standing
from game.view.readouts.clearing import round_about
from game.view.world_view import WorldView


def view_of(number):
    return WorldView(Playthrough(Voyage(start_pyxel()), 1, Tuning(), number).world)


def written(screen, view, hint=""):
    before = len(screen.written)
    view.update(hint)
    view.draw()
    return [line.words for line in screen.written[before:]]


def test_a_hint_takes_the_place_of_a_bosss_task(screen):
    view = view_of(14)
    task = show_of(view.world).task(view.world)
    assert task in written(screen, view)
    words = written(screen, view, "Mind the tide")
    assert ("Mind the tide" in words, task in words) == (True, False)


def test_a_deaths_cause_takes_the_place_of_a_hint(screen):
    view = view_of(1)
    view.world.death = "eel", (100, 100)
    view.labels.show_death()
    words = written(screen, view, "Mind the tide")
    assert ("The eel bit the dike!" in words, "Mind the tide" in words) == (True, False)


@pytest.mark.parametrize("place", [(16, 8), (16, 200), (240, 200)])
@pytest.mark.parametrize("hint", ["", "A hint that is long enough to reach the left corner"])
def test_the_standing_keeps_clear_of_pip(screen, place, hint):
    view = view_of(1)
    view.world.pip.x, view.world.pip.y = place
    view.update(hint)
    _draw_standing("Behind by 250", 7, view.world, view.labels)
    assert screen.written or hint
    assert not any(line.box.meets(round_about(place, 8)) for line in screen.written)
