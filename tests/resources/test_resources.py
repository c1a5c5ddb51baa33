"""The resource file: its coasts, its sounds, and its round trip through text."""

import json
import zipfile
from dataclasses import replace

import balance
import pytest
import pyxel
import restext
from bots.eyes import Eyes
from bots.styles import STYLES
from driver import start_pyxel
from inputs import COASTS
from support import RESOURCES, ROOT, SAMPLES, make_world, play

from game.coasts import read_coasts
from game.coasts.checks import find_fault
from game.coasts.stock import is_stock, saved_name
from game.coasts.tilemap import MARKS
from game.modes import OpenSea, Playthrough, Voyage
from game.resources import read_document
from game.rules.sea.coast import Coast
from game.rules.tuning import Tuning
from game.scenes.play.chart import unlocked
from game.shell.live_art import load_resources
from game.sound.library import Slot, sound_at
from game.ui.sheets import pixels

NO_PUMP = "has the Waterwolf, but no mill on an islet to pump it down"
CUT_OFF = "has water that Pip cannot walk to from the start,"


@pytest.fixture
def edited(tmp_path):
    """The resources, with one change made to their text."""

    def edit(old, new):
        text = restext.to_text(read_document(RESOURCES))
        assert old in text
        path = tmp_path / "edited.pyxres"
        restext.write_document(restext.from_text(text.replace(old, new, 1)), path)
        return path

    return edit


def test_text_and_back_changes_nothing(python, tmp_path):
    text, again = tmp_path / "r.toml", tmp_path / "r.pyxres"
    python(ROOT / "tools/restext.py", "unpack", RESOURCES, text)
    text.write_bytes(b"\xef\xbb\xbf" + b"\r\n".join(text.read_bytes().splitlines()))
    python(ROOT / "tools/restext.py", "pack", text, again)
    assert read_document(again) == read_document(RESOURCES)


def test_a_file_saved_by_pyxel_itself_has_the_same_coasts(tmp_path):
    start_pyxel()
    pyxel.load(str(RESOURCES))
    pyxel.save(str(tmp_path / "saved.pyxres"))
    assert read_coasts(tmp_path / "saved.pyxres") == COASTS


def test_eighteen_different_coasts_with_every_creature_and_mill():
    assert len({coast.name for coast in COASTS}) == len({coast.tiles for coast in COASTS}) == 18
    marks = set(MARKS.values()) - {"H"}  # herons live on the Expedition's Moor
    assert {mark for coast in COASTS for row in coast.tiles for mark in row} == marks
    assert all(coast.hint for coast in COASTS)
    assert [coast.storm for coast in COASTS] == [False] * 11 + [True] + [False] * 5 + [True]
    assert {coast.goal for coast in COASTS} == {"drain", "sheep", "timber"}


@pytest.mark.parametrize("coast", COASTS, ids=lambda coast: coast.name)
@pytest.mark.slow
def test_every_coast_can_be_won(coast):
    assert any(balance.play(coast, "hunter", seed).won for seed in range(6))


@pytest.mark.parametrize(
    ("tiles", "fault"),
    [
        ("##### #.E.# #####", "has no start for Pip"),
        ("##### #.E.# #PP##", "has 2 starts for Pip"),
        ("##### ##### ##P##", "has no water"),
        ("##### #.E.# ##### ##P##", "has Pip's start away from the shore at column 2, row 3"),
        (
            "##### #.J.# ##P##",
            "has water with only a jellyfish, which is not a fish, at column 1, row 1",
        ),
        ("##### #E#U# #P###", f"{CUT_OFF} at column 3, row 1"),
        ("###### #E##U# #P####", f"{CUT_OFF} at column 4, row 1"),
        ("######### #...+.U.# #EP.#...# #...#...# #########", f"{CUT_OFF} at column 5, row 1"),
        ("########## #E..++U..# #...##...# #...##...# #P########", None),
        ("##E## #.E.# ##P##", "has a creature in the outer ring of land, at column 2, row 0"),
        ("### #E# #P#", "has a pond too small to drain enough of, at column 1, row 1"),
        ("#### #E.# #P##", "has a pond too small to drain enough of, at column 1, row 1"),
        (
            "##### #W..# #...# #P###",
            "has a boss without open water all round it at column 1, row 1",
        ),
        (
            "##### #...# #.O.# #...# #P###",
            NO_PUMP,
        ),
        ("######### #.......# #.O...G.#" + " #.......#" * 6 + " #P#######", None),
        ("######### #.......# #.O....GG #.......# #P#######", NO_PUMP),
        ("###### #....# #.W.Q# #....# #P####", "has more than one kind of boss"),
    ],
)
def test_broken_coasts(tiles, fault):
    assert str(find_fault(Coast("Test", tuple(tiles.split())))) == str(fault)


@pytest.mark.parametrize("layout", [1, 2, 3, 4])
def test_stock_coasts_have_no_fault_for_they_are_not_checked_as_they_load(layout):
    coasts = COASTS + read_coasts(SAMPLES / f"layout-{layout}.pyxres")
    assert set(map(find_fault, coasts)) == {None}


def test_pip_can_walk_a_footpath_to_a_lagoon():
    world = make_world("###### #E++U# #P####")
    play(world, "R8 U4 R16 U4", build=False)
    assert (world.pip.x, world.pip.y) == (32, 8)


def test_a_broken_coast_is_named_and_skipped(edited, polder, tmp_path):
    path = edited("################p", "#################")
    status, _, complaint = polder("export", "--resources", path, "--out", tmp_path / "out")
    assert (status, read_coasts(path)) == (0, COASTS[1:])
    assert 'coast "Eel Bay" (tile 0,0) has no start for Pip. It is skipped' in complaint


def test_an_added_coast_is_unlocked_and_keeps_its_name_and_medals():
    coasts = read_coasts(SAMPLES / "layout-1.pyxres")
    assert (coasts[12].name, saved_name(coasts[12])) == ("Pip's 2nd Bay", "Pip'S 2Nd Bay")
    assert unlocked(Voyage(coasts), {"Pip'S 2Nd Bay": 1, "Eel Bay": 1}) == [0, 1, 12]


def test_a_coast_can_set_its_own_rules(edited):
    old = f"TARGET.{COASTS[0].target}.PACE.{COASTS[0].pace}."
    assert read_coasts(edited(old, "PACE.120.TARGET.60"))[0] == replace(
        COASTS[0], target=60, pace=120
    )
    problems = []
    read_coasts(edited(".PACE", ".RACE"), problems.append)
    assert ("Eel Bay" in problems[0], "use TARGET n" in problems[0]) == (True, True)


def test_a_file_edited_from_the_first_release_plays_with_all_that_it_lacks(start):
    path = SAMPLES / "layout-1.pyxres"
    coasts = read_coasts(path)
    assert [(is_stock(c), c.muskrats) for c in coasts] == [(n < 12, n > 2) for n in range(13)]
    assert coasts[12].tiles[13][12] == "#"  # a tile that meant nothing then is still land
    start_pyxel()

    later_art = bytes(pixels(pyxel.images[1]))
    try:
        load_resources(path)
        assert (pyxel.images[0].pget(6, 37), bytes(pixels(pyxel.images[1]))) == (12, later_art)
        assert list(sound_at(Slot(7)).notes) == [12, 14, 16]
    finally:
        load_resources(RESOURCES)


def test_missing_or_damaged_resources(refused, tmp_path):
    path = tmp_path / "r.pyxres"
    assert "cannot be read" in refused("--resources", path)
    whole = RESOURCES.read_bytes()
    for content in (b"", whole[:900], whole[:500] + bytes(40) + whole[540:]):
        path.write_bytes(content)
        assert "damaged" in refused("export", "--resources", path, "--out", tmp_path / "out")
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("pyxel_resource.toml", "format_version = 1\nimages = []")
    assert "too few images" in refused("--resources", path)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("bank", "key", "value"),
    [
        ("images", "data", [[0] * 257]),
        ("tilemaps", "imgsrc", 9),
        ("sounds", "speed", 0),
        ("musics", "seqs", [[999]]),
    ],
)
def test_values_that_would_stop_pyxel_later_are_refused_first(bank, key, value, refused, tmp_path):
    document = read_document(RESOURCES)
    document[bank][0][key] = value
    restext.write_document(document, tmp_path / "r.pyxres")
    assert "damaged" in refused("--resources", tmp_path / "r.pyxres")


@pytest.mark.slow
def test_the_balance_report(python):
    arguments = "--seeds", 2, "--first-seed", 7, "--coasts", 1, "--json"
    (coast,) = json.loads(python(ROOT / "tools/balance.py", *arguments))["coasts"]
    games = [balance.play(COASTS[0], "hunter", seed) for seed in (7, 8)]
    assert {"careful", "bold", "hunter", "zipper", "stall"} <= set(coast["styles"])
    assert (coast["name"], coast["styles"]["stall"]["seconds"]) == ("Eel Bay", None)
    assert coast["styles"]["hunter"]["score"] == sum(game.score for game in games) / 2


def test_a_bot_sees_a_quarter_of_a_second_late():
    world = Playthrough(OpenSea(), 1, Tuning()).world
    eyes, places = Eyes(world, STYLES["bold"].sees_late), []
    for _ in range(100):
        places.append(world.swimmers[0].place)
        eyes.look(world)
        if world.ticks > 20:
            assert eyes.seen.swimmers[0].place in places[-21:-15]
        play(world, "W1")
