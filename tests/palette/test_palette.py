import random
import struct

import numpy as np
import pytest
from inputs import COLOURS, FILES, TRIPLES
from PIL import Image
from steps.palette import PICO, linear, ratio

from game.palette import load_palette, png, roles, to_pyxpal
from game.palette.fitting import fit
from game.palette.formats import read_colours
from game.palette.legibility import clashes
from game.palette.oklab import oklab
from game.settings.table import TABLE

ON_THE_SEA = [roles.GRASS, roles.SAND, roles.GOLD, roles.EEL, roles.PIKE, roles.PUFFER]
ON_THE_SEA += [roles.JELLY, roles.CRAB]
TEXT = [roles.PAPER, roles.GOLD, roles.FOAM, roles.PIKE]
# Machado, Oliveira and Fernandes (2009): protanopia, deuteranopia and tritanopia.
DICHROMATS = [
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
]


def delta_e(a, b):
    """Distance in CIELAB, where about 2 can just be seen."""
    to_xyz = np.array([[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]])
    (xa, ya, za), (xb, yb, zb) = (np.cbrt(np.maximum(to_xyz @ linear(c), 0.004)) for c in (a, b))
    return np.hypot.reduce([116 * (ya - yb), 500 * (xa - ya - xb + yb), 200 * (ya - za - yb + zb)])


def assert_readable(palette):
    assert min(delta_e(palette[role], palette[roles.SEA]) for role in ON_THE_SEA) > 16
    assert min(ratio(palette[role], palette[roles.INK]) for role in TEXT) > 4


def png_header(width, height):
    header = struct.pack(">I4sIIBBBBB4x", 13, b"IHDR", width, height, 8, 6, 0, 0, 0)
    return png.SIGNATURE + header + b"\0\0\0\0IDAT\0\0\0\0" + b"\0\0\0\0IEND\0\0\0\0"


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_text_formats(name, encoding, tmp_path):
    text = FILES[name] if encoding == "utf-8" else FILES[name].removeprefix("\ufeff")
    (tmp_path / name).write_bytes(text.encode(encoding))
    assert read_colours(tmp_path / name) == COLOURS


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P", "L", "LA", "1"])
@pytest.mark.parametrize("noisy", [False, True])
def test_png_agrees_with_pillow(mode, noisy, tmp_path):
    image = Image.fromarray(np.array([TRIPLES], np.uint8)).resize((45, 9), Image.NEAREST)
    if noisy:  # smooth noise makes the encoder use every filter
        image = Image.fromarray(np.random.default_rng(1).integers(0, 256, (9, 9, 3), np.uint8))
        image = image.resize((50, 50), Image.BICUBIC)
    image = image.quantize(5) if mode == "P" else image.convert(mode)
    image.save(tmp_path / "a.png", optimize=True)
    expected = {int.from_bytes(rgb) for _, rgb in image.convert("RGB").getcolors(9999)}
    assert set(read_colours(tmp_path / "a.png")) == expected


@pytest.mark.parametrize("name", TABLE["palette"].words)
def test_built_in_palettes_are_readable_and_round_trip(name, polder, tmp_path):
    assert_readable(load_palette(name))
    (tmp_path / "a.pyxpal").write_text(printed := polder("palette", name.upper())[1])
    assert polder("palette", tmp_path / "a.pyxpal")[1] == printed == to_pyxpal(load_palette(name))


def test_there_is_a_four_shade_palette_and_one_for_colour_blind_players():
    assert len(set(load_palette("peat"))) == 4
    beacon = load_palette("beacon")
    for eye in DICHROMATS:
        assert min(ratio(beacon[role], beacon[roles.SEA], eye) for role in ON_THE_SEA) > 3


@pytest.mark.parametrize("count", [2, 3, 4, 8, 16, 40, 300, 4096])
@pytest.mark.slow
def test_any_palette_is_fitted_with_its_own_colours(count):
    chance = random.Random(count)
    for _ in range(12):
        dark, light = chance.randrange(1 << 24) & 0x1F1F3F, chance.randrange(1 << 24) | 0xE0E0C0
        colours = [dark, light] + [chance.randrange(1 << 24) for _ in range(count - 2)]
        palette = fit(colours)
        assert len(palette) == 16
        assert set(palette) <= set(colours)
        assert palette == fit(colours[::-1])
        assert_readable(palette)


def test_two_near_colours_still_differ_where_it_matters():
    palette = fit([0x808080, 0x888888])
    assert {palette[role] for role in ON_THE_SEA + TEXT} == {0x888888}
    assert palette[roles.SEA] == palette[roles.INK] == 0x808080


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.hex", b"", "empty"),
        ("a.pal", b"JASC-PAL\n0100\n0\n", "empty"),
        ("a.pal", b"JASC-PAL\n0100\n3\n1 2 3\n4 5 6", "cut short"),
        ("a.pal", b"RIFF\x10\0\0\0PAL data", "cut short"),
        ("a.hex", b"ffffff\n" * 200_000, "1 MB"),
        ("a.hex", b"000000 ffffff\n102030 405060\n", "line 1"),
        ("a.hex", b"ffffff\n", "only one colour"),
        ("a.hex", b"ffffff\n2b74\n", "line 2"),
        ("a.hex", b"#ffffff\n#000000\n#2b74ag\n", "line 3"),
        ("a.gpl", b"GIMP Palette\n0 0 0\n1 2 300\n", "line 3"),
        ("a.colours", b"ff102030\nffffffff\n", "ambiguous"),
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0", "damaged"),
        ("a.png", png_header(2**31, 0), "damaged"),
        ("a.png", png_header(9000, 9000), "too large"),
        ("a.txt", b"#000000ff\n#ffffffff\n", "ambiguous"),
        ("a.txt", b"10 20 30\n40 50 60\n", "decimal or hexadecimal"),
        ("a.txt", b"0,0,170\n0,aa,0\n", "line 2"),
        ("a.jpg", b"\xff\xd8\xff\xe0\0\x10JFIF", ".act, .json and .png"),
        ("a.act", bytes(range(255)) * 3, "needs 768 or 772"),
        ("a.hex", b"000000\nffffff" + b" " * 900_000 + b"1", "line 2"),
    ],
    ids=range(20),
)
def test_bad_palettes(refused, tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    assert cause in refused("palette", tmp_path / name)


@pytest.mark.parametrize(("mode", "key"), [("RGB", (9, 9, 9)), ("L", 9)])
def test_a_colour_key_is_transparent(mode, key, tmp_path):
    image = Image.frombytes("L", (3, 1), bytes([9, 0, 200])).convert(mode)
    image.save(tmp_path / "a.png", transparency=key)
    assert read_colours(tmp_path / "a.png") == [0, 0xC8C8C8]


def test_a_palette_with_blues_gets_a_blue_sea():
    assert fit([int(colour, 16) for colour in PICO.split()])[roles.SEA] in (0x1D2B53, 0x29ADFF)


def test_well_spread_colours_keep_the_creatures_and_the_dike_apart():
    chance = random.Random(5)
    for _ in range(40):
        colours = [0x080810, 0xFFFFF0]
        while len(colours) < 16:
            colour = chance.randrange(1 << 24)
            colours += [colour] * all(delta_e(colour, other) > 25 for other in colours)
        palette = fit(colours)
        assert palette[roles.GOLD] != palette[roles.SAND]
        assert len({palette[role] for role in (*roles.CREATURES, roles.SEA)}) == 6


@pytest.mark.parametrize("count", [2, 3, 4])
def test_with_few_colours_reeds_still_differ_from_the_sea(count):
    chance = random.Random(count)
    for _ in range(40):
        palette = fit([chance.randrange(1 << 24) for _ in range(count)])
        assert palette[roles.SEA] not in (palette[roles.REED], palette[roles.LEAF]) or count == 2
        assert palette[roles.SEA] != palette[roles.REED]


def test_clashes_for_colour_blind_eyes():
    palette = load_palette("beacon")
    assert clashes(palette) == []
    palette[roles.CRAB], palette[roles.EEL] = 0xC87850, 0x90983C
    assert "Eel and Crab look alike to green-blind eyes" in clashes(palette)


def test_sixteen_colours_in_a_pyxpal_keep_their_order_with_a_warning(polder, tmp_path):
    colours = sorted(PICO.split(), reverse=True)[:8] * 2
    (tmp_path / "a.pyxpal").write_text("\n".join(colours))
    status, out, err = polder("palette", tmp_path / "a.pyxpal")
    assert (status, out.split(), "name it a.hex" in err) == (0, colours, True)


@pytest.mark.parametrize("cell", ["#NAME?", "#N/A", "#VALUE!", "#REF!"])
def test_a_spreadsheets_error_is_not_taken_for_a_comment(refused, tmp_path, cell):
    (path := tmp_path / "mine.txt").write_text(f"#Mine!\n#102030\n{cell}\n#f0e0d0\n")
    assert f"line 3: '{cell}'" in refused("palette", path)


def test_an_eye_mixes_the_channels():
    swaps_red_and_green = (0, 1, 0), (1, 0, 0), (0, 0, 1)
    assert oklab(0xFF0000, swaps_red_and_green) == oklab(0x00FF00)
