"""The win, the postcard and the end of a game."""

import pytest
import pyxel
from bots import Bot

from game.modes.run import PICTURE
from game.palette.roles import LEAF
from game.rules.sea import field
from game.scenes.play.summary import PICTURES
from game.scenes.play.won import CORNERS, PANEL_AFTER, best_corner
from game.ui.layout import FIELD, Box
from game.ui.sheets import pixels
from game.view.farewell import FLOWERS
from game.view.postcard import picture_places, polder_picture


def won(start, **flags):
    driver = start(seed=1, target=20, fill_speed=1000, **flags)
    driver.bot_plays(Bot("hunter", 1))
    driver.run(PANEL_AFTER + 1)
    return driver


def test_a_win_leaves_the_polder_in_view_and_stopping_is_no_game_over(start, screen):
    driver = won(start, mode="voyage", level=1)
    (tally,) = screen.panels
    assert tally.width * tally.height < FIELD.width * FIELD.height // 3
    for id in driver.ids:
        driver.select(id)
        assert driver.focus.target.help in screen.words
    driver.choose("stop-here")
    driver.choose(next(id for id in driver.ids if id != driver.focus.target.id))
    driver.run(30)
    assert ("Safe in harbour" in screen.words, "Game over" in screen.words) == (True, False)


def test_losing_the_last_life_is_a_game_over(start, screen):
    driver = start(mode="voyage", level=1, lives=1, seed=1)
    driver.read_cards()
    driver.run(4, pyxel.KEY_UP, pyxel.KEY_Z)
    driver.run(300)
    assert "Game over" in screen.words


@pytest.mark.parametrize("left", [True, False])
def test_the_tally_hangs_away_from_the_fields(start, left):
    world = start(mode="voyage", level=1).world
    sea, half = world.field, world.field.width // 2
    for y in range(sea.height):
        first = y * sea.width + (0 if left else half)
        sea.cells[first : first + half] = bytes([field.TULIPS]) * half
    assert (best_corner(Box(0, 0, 120, 60), world).x == CORNERS.x) is not left


@pytest.mark.parametrize("count", range(1, 13))
def test_a_postcard_has_one_place_for_each_polder(count):
    places = picture_places(count, PICTURES)
    assert len(places) == count
    for number, place in enumerate(places):
        assert PICTURES.holds(place[:2])
        assert PICTURES.holds((place.right, place.bottom))
        assert not any(place.meets(other) for other in places[:number])


def test_tulips_are_stripes_of_flowers(start):
    start()
    picture = polder_picture(str(field.TULIPS) * PICTURE[0] * PICTURE[1], 1, *PICTURE)
    rows = [{*pixels(picture)[y * PICTURE[0] :][: PICTURE[0]]} - {LEAF} for y in range(PICTURE[1])]
    assert (max(map(len, rows)), set().union(*rows)) == (1, set(FLOWERS))
