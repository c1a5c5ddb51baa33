"""Masks, as pictures five cells wide."""

from game.rules import masks

DOT = b"..... ..... ..#.. ..... .....".replace(b" ", b"")


def shape(picture):
    return masks.where(picture.replace(b" ", b""), ord("#"))


def test_a_dot_grows_to_a_cross_swells_to_a_square_and_shrinks_back():
    dot, square = shape(DOT), shape(b"..... .###. .###. .###. .....")
    assert masks.grow(dot, 5) == shape(b"..... ..#.. .###. ..#.. .....")
    assert masks.grow(dot, 5, by=2) == shape(b"..#.. ..... #.#.# ..... ..#..")
    assert (masks.swell(dot, 5), masks.shrink(square, 5)) == (square, dot)
    assert masks.without(square, dot) == shape(b"..... .###. .#.#. .###. .....")


def test_cells_are_chosen_by_any_of_several_values():
    assert masks.flags(b"polder", *b"or") == bytes([0, 1, 0, 0, 0, 1])
    assert masks.where(b"polder", *b"or") == shape(b".#...#")


def test_only_the_cells_of_the_mask_change():
    assert masks.overlay(b"\xffater", b"\0\xffxxx", shape(b"##...")) == b"\0\xffter"
    coats = (shape(b"###.."), ord("a")), (shape(b"..##."), ord("b"))
    assert masks.paint(b"water", *coats) == b"aabbr"
