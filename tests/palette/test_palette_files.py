"""Names, binary files and large ones, and what fitting promises."""

import random

import numpy as np
import pytest
from PIL import Image
from steps.palette import PICO, ratio

from game.palette import load_palette, roles
from game.palette.fitting import fit
from game.palette.formats import read_colour, read_colours
from game.system.files import PolderError


@pytest.mark.parametrize("colour", ["2b74ae", "#2B74AE", "2b74aeff", "43 116 174", "43,116,174"])
@pytest.mark.parametrize(
    "name", [" Sea blue", "\tBlue 2", ", sea", ',"Sea"', " - Été", ": sea", " (sea)", " 海"]
)
def test_a_colour_may_be_followed_by_its_name(tmp_path, colour, name):
    black = "0 0 0" if "116" in colour else "000000"
    (tmp_path / "a.hex").write_text(f"{colour}{name}\n{black} black\n", "utf-8")
    assert read_colours(tmp_path / "a.hex") == [0x2B74AE, 0]


@pytest.mark.parametrize("line", ["102030 a0b0c0", "102030, #fff", "102030 to ffffff", "bad day"])
def test_a_second_colour_is_no_name(tmp_path, line):
    (tmp_path / "a.pyxpal").write_text(f"000000\n{line}\n")
    with pytest.raises(PolderError, match="line 2"):
        read_colours(tmp_path / "a.pyxpal")


@pytest.mark.parametrize("head", [b"", b"\0", b"|\0", b"\0\0\0", b"|\0\0\0"])
def test_raw_bytes_that_are_no_whole_colours_are_called_binary(tmp_path, head):
    chance, size = random.Random(1), 193 - len(head)
    for least in (0, 32) * 20:
        (tmp_path / "a.pal").write_bytes(head + bytes(chance.choices(range(least, 256), k=size)))
        with pytest.raises(PolderError, match="binary"):
            read_colours(tmp_path / "a.pal")


@pytest.mark.slow
def test_the_most_colours(tmp_path):
    def picture(count):
        colours = (np.arange(count, dtype="<u4") * 63).view(np.uint8).reshape(1, count, 4)
        Image.fromarray(colours[..., :3].copy()).save(tmp_path / "a.png")
        return str(tmp_path / "a.png")

    assert len(set(load_palette(picture(262_144)))) == 16
    with pytest.raises(PolderError, match="262,144"):
        load_palette(picture(262_145))


@pytest.mark.parametrize("count", [3, 4, 6, 8, 12, 16, 24])
def test_roles_that_touch_share_no_colour_while_one_is_unused(count):
    chance = random.Random(count)
    for mask in (0xFFFFFF, 0x3F3FFF, 0x3F3F3F) * 5:
        colours = {chance.randrange(1 << 24) & mask for _ in range(count)}
        palette = fit([*colours])
        shared = [(a, b) for a, b in roles.TOUCHING if palette[a] == palette[b]]
        assert not shared or set(palette) == colours


@pytest.mark.parametrize(
    "colours", ["808080 888888", "000000 101030 383838", "ffe0e0 e0ffe0 d0d0ff ffffff"]
)
def test_unreadable_text_is_mended_and_told(tmp_path, colours):
    (tmp_path / "a.hex").write_text("\n".join(colours.split()))
    told = []
    palette = load_palette(str(tmp_path / "a.hex"), warn=told.append)
    assert min(ratio(palette[text], palette[ground]) for text, ground in roles.WRITING) > 2.8
    assert "to keep text readable" in told[0]


def test_a_readable_palette_is_not_shaded(tmp_path):
    (tmp_path / "a.hex").write_text("\n".join(PICO.split()))
    palette = load_palette(str(tmp_path / "a.hex"), warn=pytest.fail)
    assert {f"{colour:06x}" for colour in palette} <= set(PICO.split())


@pytest.mark.parametrize("words", ["3366cc", " #36C", "0x3366CC", "51,102,204", "rgb(51 102 204)"])
def test_a_typed_colour(words):
    assert read_colour(words) == 0x3366CC


def test_a_spreadsheets_rows(tmp_path):
    (path := tmp_path / "a.txt").write_text('"16","24","44"\n,,\n0,0,170\n')
    assert read_colours(path) == [0x10182C, 0xAA]
    path.write_text("#REF!,24,44\n0,0,170\n9,9,9\n")
    with pytest.raises(PolderError, match="line 1"):
        read_colours(path)
