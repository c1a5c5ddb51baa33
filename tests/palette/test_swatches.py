"""Binary palettes, and JSON."""

import random
import struct
from contextlib import suppress
from io import BytesIO

import pytest
from PIL import Image

from game.palette.formats import colours_in

COLOURS = [0x102030, 0xF0E0D0]
RAW = bytes.fromhex("102030 f0e0d0")


def ase(*swatches):
    name = b"\0\2" + "a\0".encode("utf-16-be")
    blocks = [(0xC001, name)]
    for model, *parts in swatches:
        blocks.append((1, name + model + struct.pack(f">{len(parts)}fH", *parts, 2)))
    blocks.append((0xC002, b""))
    body = b"".join(struct.pack(">HI", kind, len(block)) + block for kind, block in blocks)
    return b"ASEF\0\1\0\0" + len(blocks).to_bytes(4) + body


def riff(before=b""):
    chunk = b"data" + struct.pack("<IHH", 12, 0x300, 2) + RAW[:3] + b"\0" + RAW[3:] + b"\4"
    return b"RIFF" + struct.pack("<I", 4 + len(before + chunk)) + b"PAL " + before + chunk


def aseprite(*chunks):
    body = b"".join(struct.pack("<IH", 6 + len(chunk), kind) + chunk for kind, chunk in chunks)
    frame = struct.pack("<IHH8x", 16 + len(body), 0xF1FA, len(chunks)) + body
    return struct.pack("<IH", 128 + len(frame), 0xA5E0).ljust(128, b"\0") + frame


def aco(*swatches, version=1):
    name = b"\0\0\0\2\0a\0\0" if version == 2 else b""
    body = b"".join(struct.pack(">5H", *swatch) + name for swatch in swatches)
    return struct.pack(">HH", version, len(swatches)) + body


# A named colour, a transparent one and a plain one.
NEW_CHUNK = struct.pack("<III8x", 3, 0, 2) + b"\1\0" + RAW[:3] + b"\xff\2\0ab"
NEW_CHUNK += b"\0\0\1\2\3\0" + b"\0\0" + RAW[3:] + b"\xff"
ACO = [(0, 0x1010, 0x2020, 0x3030, 0), (0, 0xF0F0, 0xE0E0, 0xD0D0, 0)]
SOUND = [
    ase(*((b"RGB ", *(part / 255 for part in colour.to_bytes(3))) for colour in COLOURS)),
    RAW.ljust(768, b"\0") + b"\0\2\xff\xff",
    RAW.ljust(768, b"\0") + b"\0\2\0\0",  # as Aseprite writes it
    (RAW + b"\xff\0\xff").ljust(768, b"\0") + b"\0\3\0\2",  # the last is transparent
    riff(),
    riff(b"note\3\0\0\0abc\0"),
    aseprite((0x2007, bytes(16)), (4, b"\1\0\0\1\1\2\3"), (0x2019, NEW_CHUNK)),
    aseprite((4, b"\2\0\0\1" + RAW[:3] + b"\0\1" + RAW[3:]), (0x2004, bytes(9))),
    b'{"colors": [{"color": "(0.0627, 0.1255, 0.1882, 1)"}, {"color": "(1, 0, 1, 0)"}, '
    b'{"color": "0.941176,0.878431,0.815686,1"}]}',
    b'{"name": "Two", "colors": ["102030", "f0e0d0"]}',
    '["#102030ff", "#12345600", [240, 224, 208]]'.encode("utf-16"),
    b'{"Palette": [{"name": "a", "hex": "#102030"}, {"r": 240, "g": 224, "b": 208}]}',
    b'{"night": "#102030", "sand": "0xF0E0D0"}',
    b'[["#102030"], ["#f0e0d0"]]',
    b'```json\r\n// Mine\r\n["#102030", "#f0e0d0"]\r\n```',
]


@pytest.mark.parametrize("data", SOUND, ids=range(len(SOUND)))
def test_each_is_known_by_what_it_holds(data):
    assert colours_in(data, ".dat") == COLOURS


def test_the_other_models_of_an_ase():
    swatches = (b"Gray", 0.2), (b"CMYK", 1, 0, 0, 0.2), (b"LAB ", 0.5429, 80.81, 69.89)
    assert colours_in(ase(*swatches, (b"LAB ", 1, 0, 0)), "") == [
        0x333333,
        0xCCCC,
        0xFF0000,
        0xFFFFFF,
    ]


@pytest.mark.parametrize(
    "data", [aco(*ACO), aco(*ACO) + aco(*ACO, version=2), aco(*ACO, version=2)]
)
def test_each_version_of_an_aco(data):
    assert colours_in(data, ".aco") == COLOURS


def test_the_other_spaces_of_an_aco():
    swatches = (1, 0, 65535, 65535, 0), (2, 0, 65535, 65535, 65535), (7, 10000, 0, 0, 0)
    colours = colours_in(aco(*swatches, (8, 8000, 0, 0, 0)), ".aco")
    assert colours == [0xFF0000, 0x00FFFF, 0xFFFFFF, 0x333333]


@pytest.mark.parametrize("count", [2, 16, 64, 512])
def test_a_raw_pal_has_any_whole_number_of_colours(count):
    assert colours_in(RAW * (count // 2), ".pal") == COLOURS * (count // 2)


@pytest.mark.parametrize("spaces", range(3))
def test_a_faulty_jasc_pal_is_never_taken_for_raw_colours(spaces):
    with pytest.raises(ValueError, match="cut short"):
        colours_in(b"JASC-PAL\n0100\n3\n0 0 0\n1 2 3" + b" " * spaces, ".pal")


@pytest.mark.parametrize(("data", "suffix"), [(SOUND[6], ".ase"), (aco(*ACO), ".aco")])
def test_an_aseprite_file_or_an_aco_that_is_cut_short_is_refused(data, suffix):
    with pytest.raises(ValueError, match="damaged"):
        colours_in(data[:-3], suffix)


def test_pixels_past_a_pngs_palette_are_left_out():
    picture, file = Image.frombytes("P", (4, 1), bytes([0, 1, 2, 3])), BytesIO()
    picture.putpalette(RAW)
    picture.save(file, "PNG", bits=8)
    data = file.getvalue()
    at = data.index(b"PLTE")
    rest = data[at + 8 + int.from_bytes(data[at - 4 : at]) :]
    assert colours_in(data[: at - 4] + b"\0\0\0\6PLTE" + RAW + bytes(4) + rest, ".png") == COLOURS


@pytest.mark.parametrize(("name", "program"), [("a.kpl", "Krita"), ("a.swatches", "Procreate")])
def test_a_palette_that_is_not_read_says_what_to_export(refused, tmp_path, name, program):
    (tmp_path / name).write_bytes(b"PK\3\4" + bytes(30))
    for arguments in (["--palette", tmp_path / name], [tmp_path / name]):
        assert f"in {program}, paint these colours" in refused(*arguments)


def test_a_long_act_is_read_to_its_end():
    assert colours_in(bytes(900) + RAW, ".act")[-2:] == COLOURS


def test_only_a_raw_pal_may_have_six_bits():
    data = b"\0\0\0\x3f\x3f\x15" * 128
    assert (colours_in(data, ".pal")[1], colours_in(data, ".act")[1]) == (0xFFFF55, 0x3F3F15)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (SOUND[0][:-20], "damaged .ase"),
        (b"ASEF\0\1\0\0\xff\xff\xff\xff" + bytes(600), "damaged .ase"),
        (ase((b"Gray", float("nan"))), "damaged .ase"),
        (ase((b"Gray", float("inf"))), "damaged .ase"),
        (b"\x80\0\0\0\xe0\xa5\1\0", "Aseprite"),
        (bytes(768) + b"\2\0\0\0", "512 colours"),
        (riff()[:-2], "damaged .pal"),
        (b'{"colors": ["102030", "f0e0d"]}', "entry 2"),
        (b"[[0.5, 0.5, 1.0], [0, 0, 0]]", "entry 1"),
        (b'{"colors": 5}', "must be a list"),
        (b'["102030",', "not valid JSON"),
        (b"[" * 100_000, "not valid JSON"),
    ],
    ids=range(12),
)
def test_damage_is_named(data, cause):
    with pytest.raises(ValueError, match=cause):
        colours_in(data, "")


def test_any_damage_gives_colours_or_a_refusal():
    chance = random.Random(1)
    for sound in SOUND * 100:
        data = bytearray(sound)
        data[chance.randrange(len(data))] = chance.randrange(256)
        with suppress(ValueError):
            assert all(0 <= colour < 1 << 24 for colour in colours_in(bytes(data), ""))
