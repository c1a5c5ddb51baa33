"""The font, the measuring of text, and the watch that every test keeps on what is written."""

import random
import string

import font
import pytest
import pyxel
from driver import start_pyxel
from legible import ink_of

from game.palette.roles import INK, PAPER
from game.ui import layout, text
from game.ui.font import ACCENT, BOX, font_file, glyphs
from game.ui.layout import Box

WESTERN = "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿœšž"
POLISH = "ąćęłńóśźż"
LETTERS = string.printable.strip() + "ß¡¿«»€£" + WESTERN + POLISH + (WESTERN + POLISH).upper()
weights = pytest.mark.parametrize("bold", [False, True])


def lit(words, bold):
    """The pixels that Pyxel really draws, from the top left of a capital."""
    start_pyxel()
    pyxel.cls(INK)
    text.write(4, 4, words, PAPER, bold)
    across = range(text.width(words, bold) + 12)
    return {(x - 4, y - 4) for x in across for y in range(16) if pyxel.pget(x, y) == PAPER}


@weights
def test_the_shipped_font_is_what_its_pictures_give(bold):
    assert font_file(bold).read_text("ascii") == font.to_bdf(bold), "run tools/font.py"
    assert glyphs(bold) == font.drawn_glyphs(bold)


@weights
def test_capitals_are_seven_high_and_descenders_hang_below_them(bold):
    for letter in string.ascii_uppercase + string.digits:
        assert {y for _, y in lit(letter, bold)} == set(range(7)), letter
    for letter in "gjpqy":
        assert max(y for _, y in lit(letter, bold)) == 8, letter


@weights
def test_every_letter_has_a_shape_of_its_own_which_pyxel_draws_as_measured(bold):
    letters = set(LETTERS)
    assert len({glyphs(bold)[letter] for letter in letters}) == len(letters)
    for letter in letters:
        words = f"H{letter}H"
        drawn = lit(words, bold)
        assert drawn == {(x, y - ACCENT) for x, y in ink_of(words, bold)}, letter
        assert max(x for x, _ in drawn) + 1 == text.width(words, bold), letter


@pytest.mark.parametrize(
    ("words", "seen"),
    [
        ("Île de Ré", "Île de Ré"),
        ("I\u0302le de Re\u0301", "Île de Ré"),
        ("Győr, İzmir, Plzeň", "Gyor, Izmir, Plzen"),
        ("Pip\u2019s \u201cbay\u201d\xa0\ufb01eld", 'Pip\'s "bay" field'),
        ("海 Ж\0\ud800", f"{BOX} {BOX * 3}"),
        ("soft\xadly\u200b", "softly"),
    ],
)
def test_other_letters_fall_back_on_their_base_or_a_box(words, seen):
    assert text.shown(words) == seen


@weights
def test_wrapping_and_cutting_keep_within_the_room(bold):
    chance = random.Random(1)
    for _ in range(200):
        words = "".join(chance.choices("Wil.mé    ", k=chance.randrange(80)))
        room = chance.randrange(12, 120)
        lines = text.lines(words, room, bold)
        assert all(0 < text.width(line, bold) <= room for line in lines)
        assert "".join(lines).replace(" ", "") == words.replace(" ", "")
        assert text.width(text.fit(words, room, bold), bold) <= room


def test_a_line_breaks_between_words_as_late_as_it_can():
    assert text.lines("one two three", text.width("one two")) == ["one two", "three"]
    assert text.lines("one two three", text.width("one two") - 1) == ["one", "two", "three"]


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda: text.write(240, 9, "Too far right"), "runs off the screen"),
        (lambda: [text.write(9, y, "Crowded") for y in (9, 14)], "meets"),
        (lambda: [layout.panel(Box(0, 0, 30, 30)), text.write(9, 9, "Too wide")], "panel's edge"),
        (lambda: [text.write(9, 210, "Too low"), layout.footer("")], "covered"),
        (lambda: pyxel.text(9, 9, "Too small", PAPER), "Too small"),
    ],
)
def test_the_watch_fails_a_test_that_draws_text_badly(start, draw, fault):
    driver = start()
    driver.scene.draw = lambda: (pyxel.cls(INK), draw())
    with pytest.raises(AssertionError, match=fault):
        driver.run(1)
