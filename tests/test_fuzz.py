"""Each reader, fed damaged copies of good input, gives a result or one clear line."""

import io
import random
import zipfile
from collections import Counter
from urllib.parse import quote

import pytest
import pyxel
from PIL import Image
from support import RESOURCES
from test_palette import FILES
from test_storage import VERSION_1

from game.config import read_config, read_query, to_toml
from game.files import PolderError, read_map
from game.fill import Claim, Stack
from game.palette import load_palette
from game.resources import read_coasts
from game.settings import Settings, settings_from
from game.storage import FileShelf, Store

SPLINTERS = [b"\0", b"\xff", b"\n", b"\r", b"-", b'"', b"'", b"[", b"{", b"=", b"#", b"&", b"%"]
SPLINTERS += [b"9" * 5000, b"1e999", b"NaN", b"null", b"true", b"\\u0000", b"\\ud800", b"~x/"]
SPLINTERS += ["²٣é\ufeff\u2028".encode(), b"[]", b"{}", b"0", b"."]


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


def png(mode):
    file = io.BytesIO()
    Image.linear_gradient("L").resize((3, 6)).convert(mode).save(file, "PNG", compress_level=0)
    return file.getvalue()


PALETTES = {name: text.encode() for name, text in FILES.items()}
PALETTES |= {f"{mode}.png": png(mode) for mode in ("P", "RGBA", "1")}


@pytest.mark.parametrize("name", PALETTES)
def test_palettes(name, tmp_path):
    def read(path):
        palette = load_palette(str(path))
        assert len(palette) == 16
        assert all(0 <= colour <= 0xFFFFFF for colour in palette)

    assert len(fuzz(tmp_path / name, PALETTES[name], read, 300)) == 2


def test_text_maps(tmp_path):
    def read(path):
        Claim(read_map(path), Stack(2)).finish()

    assert len(fuzz(tmp_path / "map.txt", b"#####\n#.K.#\n#o#..\n", read)) == 2


def test_settings_files(tmp_path):
    def read(path):
        to_toml(settings_from(read_config(path))).encode()

    text = to_toml(Settings(palette="a.hex", resources="b.pyxres"))
    bare = "\n".join(line for line in text.splitlines() if "=" in line)
    assert len(fuzz(tmp_path / "my.toml", bare.encode(), read, 2000)) == 2


def test_page_parameters():
    complaints = 0
    for mutant in mutations(b"?stack_bytes=8&seed=3&mode=open-sea&palette=dusk&auto_build", 2000):
        values, problems = read_query(quote(mutant, safe="?=&%"))
        assert len(load_palette(settings_from(values).palette)) == 16
        complaints += len(problems)
    assert complaints > 500


def test_saved_files_are_used_or_kept(tmp_path):
    kept = 0
    for number, mutant in enumerate(mutations(VERSION_1.encode(), 500)):
        folder, notices = tmp_path / str(number), []
        folder.mkdir()
        (folder / "save.json").write_bytes(mutant)
        Store(FileShelf(folder), notices.append)
        assert [path.read_bytes() for path in folder.glob("*.json")] == [mutant]
        kept += bool(notices)
    assert 0 < kept < 500


def test_odd_but_whole_saves_can_be_shown(tmp_path, start):
    odd = VERSION_1.replace("AN7", "\\ud800<b>\\n\\u0000").replace("14868", "-" + "9" * 900)
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves/save.json").write_text(
        odd.replace('"flood"', '"\\ud800"').replace(": 3,", ": -1,")
    )
    driver = start()
    for label in ("Best scores", "Voyage"):
        driver.choose(label)
        driver.tap(*[pyxel.KEY_RIGHT] * 8)
        assert len(driver.stage.scenes) == 2
        driver.stage.close()


def test_resource_files(tmp_path):
    def read(path):
        text = path.read_bytes()
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("pyxel_resource.toml", text)
        read_coasts(path)

    with zipfile.ZipFile(RESOURCES) as archive:
        inside = archive.read("pyxel_resource.toml")
    assert fuzz(tmp_path / "r.pyxres", inside, read, 12)["refused"] > 0
    assert fuzz(tmp_path / "r.pyxres", RESOURCES.read_bytes(), read_coasts, 100)["refused"] > 0
