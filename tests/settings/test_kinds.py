"""A file is known by what it holds, wherever it is given."""

import shutil
from pathlib import Path

import pytest
from hands import drop

from game.coasts import load_coast
from game.settings.kinds import FileKind, examine
from game.shell.arguments import parse

SAMPLES = Path(__file__).parent.parent / "samples"
FILES = {
    "coast-2.txt": FileKind.COAST,
    "code-1.txt": FileKind.COAST,
    "campaign-1.txt": FileKind.COAST,
    "campaign-code-1.txt": FileKind.COAST,
    "ghost-1.txt": FileKind.GHOST,
    "map-code-1.txt": FileKind.MAP,
    "#####\n#.K.#\n#####\n": FileKind.MAP,
    '{"name": "Two", "colors": ["102030", "f0e0d0"]}': FileKind.PALETTE,
    '{"version": 1, "colors": ["102030", "f0e0d0"]}': FileKind.PALETTE,
    "settings-1.toml": FileKind.CONFIG,
    "layout-4.pyxres": FileKind.RESOURCES,
    "save-4.json": FileKind.SAVE,
}


@pytest.fixture(params=FILES, ids=range(len(FILES)))
def given(request, tmp_path):
    """Under a name that tells nothing."""
    path = tmp_path / "file"
    if request.param[0].isalpha():
        shutil.copy(SAMPLES / request.param, path)
    else:
        path.write_text(request.param)
    return path, FILES[request.param]


def test_a_lone_file_goes_to_its_flag(given, refused):
    path, kind = given
    if kind is FileKind.SAVE:
        assert "polder save --merge" in refused(path)
    else:
        assert parse([str(path)]) == parse([f"--{kind.flag}", str(path)])


def test_the_wrong_flag_says_what_the_file_is(given, refused):
    path, kind = given
    ways = [
        (other, ("settings", f"--{other.flag}"))
        for other in {*FileKind} - {FileKind.SAVE, FileKind.LINK}
    ]
    ways += [(FileKind.COAST, ["coast"]), (FileKind.MAP, ["fill"]), (FileKind.PALETTE, ["palette"])]
    for wanted, words in [*ways, (FileKind.SAVE, ["save", "--merge"])]:
        if wanted not in examine(path).kinds:
            assert f"is {kind.value[0]}, not {wanted.value[0]}" in refused(*words, path)


def test_a_maps_code_in_a_file_is_filled(polder):
    path = SAMPLES / "map-code-1.txt"
    assert polder("fill", path) == (0, polder("fill", path.read_text().strip())[1], "")


def test_a_link_in_a_file_is_followed(tmp_path):
    (path := tmp_path / "link.txt").write_text("Try ?mode=open-sea&seed=7")
    assert parse([str(path)]).link == {"mode": "open-sea", "seed": 7}


def test_a_damaged_file_gets_the_error_of_its_own_kind(refused, tmp_path):
    (path := tmp_path / "a.txt").write_text("#####\n#.x.#\n#####\n")
    assert "unknown character 'x'" in refused(path)
    path.write_text(("#" * 32 + "\n") * 5 + "#" * 31)
    assert "ragged" in refused("fill", path)
    path.write_text("\n".join(load_coast(str(SAMPLES / "coast-2.txt")).tiles[1:]))
    assert "rows of tiles" in refused("coast", path)
    path.write_text("Dear diary")
    assert "not a coast, ghost, map" in refused(path)


def test_a_dropped_json_palette_is_no_bad_save(start, tmp_path):
    (path := tmp_path / "two.json").write_text('{"name": "Two", "colors": ["102030", "f0e0d0"]}')
    drop(driver := start(), path)
    assert set(driver.stage.live.colours) == {0x102030, 0xF0E0D0}


def test_a_dropped_map_opens_the_lab(start):
    drop(driver := start(), SAMPLES / "map-code-1.txt")
    assert type(driver.scene).__name__ == "Lab"


def test_a_save_with_words_before_it_is_not_taken_for_its_ghost(tmp_path):
    (path := tmp_path / "a.txt").write_bytes(b"Mine:\n" + (SAMPLES / "save-4.json").read_bytes())
    assert examine(path).kinds == [FileKind.SAVE]


@pytest.mark.parametrize("text", ["```toml\nlives = 5\n```", "# Mine\rlives\xa0=\xa05\r"])
def test_a_config_as_it_is_copied(polder, tmp_path, text):
    (path := tmp_path / "my.toml").write_bytes(text.encode())
    assert "lives = 5" in polder("settings", path)[1]


def test_a_name_with_a_full_stop_is_no_path(refused):
    assert "palette must be" in refused("settings", "--palette", "dusk.")
