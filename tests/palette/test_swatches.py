"""Adobe's and Microsoft's binary palettes, and JSON."""

import random
import struct
from contextlib import suppress

import pytest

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


SOUND = [
    ase(*((b"RGB ", *(part / 255 for part in colour.to_bytes(3))) for colour in COLOURS)),
    RAW.ljust(768, b"\0") + b"\0\2\xff\xff",
    RAW.ljust(768, b"\0") + b"\0\2\0\0",  # as Aseprite writes it
    (RAW + b"\xff\0\xff").ljust(768, b"\0") + b"\0\3\0\2",  # the last is transparent
    riff(),
    riff(b"note\3\0\0\0abc\0"),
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
