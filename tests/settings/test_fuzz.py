"""Each reader, fed damaged copies of good input, gives a result or one clear line."""

import io
import zipfile
from urllib.parse import quote

import pytest
import pyxel
from inputs import FILES, SPLINTERS, VERSION_1, fuzz, mutations
from PIL import Image
from support import RESOURCES, SAMPLES

from game.coasts import read_coasts
from game.fill import Claim, Stack
from game.palette import load_palette
from game.settings.sources import read_config, read_query, to_toml
from game.settings.table import Settings, settings_from
from game.storage import Store
from game.system.files import read_map
from game.system.save_places import SaveFile

SPLINTERS += [b"9" * 5000, b"1e999", b"NaN", b"null", b"true", b"\\u0000", b"\\ud800", b"~x/"]
SPLINTERS += ["²٣é\ufeff\u2028".encode(), b"[]", b"{}", b"0", b"."]


def png(mode):
    file = io.BytesIO()
    Image.linear_gradient("L").resize((3, 6)).convert(mode).save(file, "PNG", compress_level=0)
    return file.getvalue()


PALETTES = {name: text.encode() for name, text in FILES.items()}
PALETTES |= {f"{mode}.png": png(mode) for mode in ("P", "RGBA", "1")}


@pytest.mark.parametrize("name", PALETTES)
@pytest.mark.slow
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


@pytest.mark.parametrize("sample", ["save-1.json", "save-3.json"])
def test_saved_files_are_used_or_kept(tmp_path, sample):
    kept = 0
    for number, mutant in enumerate(mutations((SAMPLES / sample).read_bytes(), 300)):
        folder, notices = tmp_path / str(number), []
        folder.mkdir()
        (folder / "save.json").write_bytes(mutant)
        Store(SaveFile(folder), notices.append)
        assert mutant in [path.read_bytes() for path in folder.glob("*.json")]
        kept += bool(notices)
    assert 0 < kept < 300


def test_odd_but_whole_saves_can_be_shown(tmp_path, start):
    odd = VERSION_1.replace("AN7", "\\ud800<b>\\n\\u0000").replace("14868", "-" + "9" * 900)
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves/save.json").write_text(
        odd.replace('"flood"', '"\\ud800"').replace(": 3,", ": -1,")
    )
    driver = start()
    for label, screen in (("best-scores", "Scores"), ("voyage", "Chart")):
        driver.choose(label)
        driver.tap(*[pyxel.KEY_RIGHT] * 8)
        assert type(driver.scene).__name__ == screen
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
