import json
import subprocess
import sys

import pytest

POOLS = "##########\n#..#.K#..#\n#..#..#K.#\n####..####\n#.##..#..#\n##########\n"
DRAINED = "##########\n#oo#.K#..#\n#oo#..#K.#\n####..####\n#o##..#oo#\n##########\n"


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "map.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.mark.parametrize(
    "text",
    [
        POOLS,
        POOLS.replace("\n", "\r\n"),
        "\ufeff" + POOLS,
        POOLS.lower(),
        POOLS.replace("\n", "\r\n").encode("utf-16"),
        POOLS.replace("\n", "  \t\n"),
        f"\n \n{POOLS}\n\n",
        POOLS.strip(),
        DRAINED.replace("o", "."),
    ],
)
def test_maps_as_people_save_them(polder, saved, text):
    assert polder("fill", saved(text)) == (0, DRAINED, "")


def test_simple_misses_pockets_and_buries_keepers(polder, saved):
    assert polder("fill", saved("..#K#.."), "--algorithm", "simple")[1] == "oo#K#..\n"
    assert polder("fill", saved(".K#.#K."), "--algorithm=SIMPLE")[1] == ".K#o#oo\n"


def test_an_earlier_claim_is_a_wall(polder, saved):
    assert polder("fill", saved("K.o.."))[1] == "K.#oo\n"


def test_json_counts(polder, saved):
    comb = saved(".....\n.#.#.")
    assert json.loads(polder("fill", comb, "--json", "--stack-bytes", 5)[1]) == {
        "map": ["ooooo", "o#o#o"],
        "claimed": 8,
        "peak_stack_bytes": 4,
        "overflows": 2,
        "steps": 22,
    }
    assert polder("fill", comb, "--stack-bytes", 4, "--overflow", "drop")[1] == "ooooo\no#o#.\n"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("\n...\n..\n", "line 3: ragged"),
        ("...\n\n...\n", "line 2: ragged"),
        ("...\n.x.\n", "line 2: unknown character 'x' in column 2"),
        ("." * 257, "line 1: the map is too wide"),
        (".\n" * 257, "line 257: the map is too tall"),
        (" \n", "empty"),
        (b"GIF89a\0\0", "binary"),
        ("." * 2_000_000, "too large"),
    ],
    ids=range(8),
)
def test_bad_maps(refused, saved, content, cause):
    assert cause in refused("fill", saved(content))


def test_bad_arguments(refused, saved, tmp_path):
    assert "cannot be read" in refused("fill", tmp_path / "none.txt")
    assert "cannot be read" in refused("fill", tmp_path)
    assert "from 2 to 65536" in refused("fill", saved("."), "--stack-bytes", 1)
    assert "overflow must be recover or drop" in refused("fill", saved("."), "--overflow", "spill")


def test_a_dash_is_standard_input():
    command = [sys.executable, "-m", "game", "fill", "-"]
    assert subprocess.check_output(command, input=POOLS, text=True) == DRAINED


def test_a_file_of_defaults_changes_no_result(polder, saved, tmp_path):
    pools, config = saved("K.#..#K."), tmp_path / "my.toml"
    polder("settings", "--out", config)
    assert polder("fill", pools, "--config", config)[1] == "K.#oo#K.\n"
    for command in (("fill", pools, "--json"), ("settings",)):
        assert polder(*command, "--config", config) == polder(*command)
    config.write_text("algorithm = 'simple'")
    assert polder("fill", pools, "--config", config)[1] == "K.#oo#oo\n"
