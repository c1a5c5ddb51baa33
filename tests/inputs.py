"""Files and packages that more than one test file reads, and ways to damage them."""

import base64
import json
import random
import re
from collections import Counter

from support import RESOURCES, ROOT, SAMPLES

from game.coasts import read_coasts
from game.system.files import PolderError

COLOURS = [0x10182C, 0x2A6FA0, 0xE8C070, 0x0000FF, 0xFAFAF0]
TRIPLES = [tuple(colour.to_bytes(3)) for colour in COLOURS]
HEX = "{:02x}{:02x}{:02x}"


def lines(form):
    return "".join(form.format(*triple) + "\n" for triple in TRIPLES)


FILES = {
    "a.hex": lines(HEX),
    "b.hex": "\ufeff\n" + lines("#" + HEX + "  ").upper().replace("\n", "\r\n"),
    "c.hex": "12345600\n" + lines(HEX + "ff"),
    "d.hex": "# five colours\n" + lines("0x" + HEX + ", ; a note"),
    "a.pyxpal": "".join(f"{colour:x}\n" for colour in COLOURS),
    "a.txt": "\ufeff;paint.net Palette File\n;Colors: 5\n" + lines("FF" + HEX),
    "a.gpl": "GIMP Palette\nName: Five\nColumns: 4\n#\n" + lines("{:3} {:3} {:3}\tCafé 2"),
    "b.GPL": "\ufeffGIMP Palette\r\n#Colors: 5\r\n" + lines("{}\t{}\t{}\r"),
    "a.pal": "JASC-PAL\r\n0100\r\n5\r\n" + lines("{} {} {}\r"),
    "b.pal": "JASC-PAL\n0100\n6\n9 9 9 0\n" + lines("{} {} {} 255"),
    "c.pal": "JASC-PAL\n0100\n5\n" + lines("{} {} {} 0"),
    "c.gpl": "GIMP Palette\nChannels: RGBA\n0 0 0 0 Transparent\n" + lines("{} {} {} 255 A"),
    "d.gpl": "GIMP Palette\n" + lines("{} {} {} 0"),
    "b.txt": lines("#" + HEX + "ff"),
    "c.txt": lines("#ff" + HEX),
    "d.txt": lines("{},{},{}"),
    "e.txt": lines("{:02x} {:02x} {:02x}"),
    "f.txt": lines("rgb({}, {}, {})"),
}
VERSION_1 = (SAMPLES / "save-1.json").read_text("utf-8")
COASTS = read_coasts(RESOURCES)
PLAYER = ROOT / "tests/play_headless.py"
SPLINTERS = [b"\0", b"\xff", b"\n", b"\r", b"-", b'"', b"'", b"[", b"{", b"=", b"#", b"&", b"%"]


def played(output):
    return json.loads(output.splitlines()[-1])  # Pyxel prints an app's metadata first


def app_in(page, folder):
    path = folder / "taken.pyxapp"
    path.write_bytes(base64.b64decode(re.search(r'base64: *"([^"]+)"', page.read_text("utf-8"))[1]))
    return path


def mutations(data, count):
    chance = random.Random(len(data))
    for _ in range(count):
        mutant = bytearray(data)
        for _ in range(chance.choice([1, 1, 2, 5])):
            at = chance.randrange(len(mutant) + 1)
            other = chance.randrange(len(data))
            pieces = [b"", chance.choice(SPLINTERS), chance.randbytes(1), data[other : other + 9]]
            mutant[at : at + chance.choice([0, 1, 1, 4, 30])] = chance.choice(pieces)
        yield bytes(mutant)


def fuzz(path, data, read, count=500):
    outcomes = Counter()
    for mutant in mutations(data, count):
        path.write_bytes(mutant)
        try:
            read(path)
            outcomes["read"] += 1
        except PolderError as error:
            assert "\n" not in str(error)
            assert str(error).count(path.name) == 1
            outcomes["refused"] += 1
    return outcomes
