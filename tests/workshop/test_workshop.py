"""Coasts as text and as codes, the two editors, and playing what has been shared."""

import re
import zipfile
from dataclasses import replace

import pytest
import pyxel
from bots import Bot
from hands import drop
from inputs import COASTS, PLAYER, app_in, fuzz, mutations, played
from pyxel import GAMEPAD1_BUTTON_A as A
from pyxel import GAMEPAD1_BUTTON_B as B
from pyxel import GAMEPAD1_BUTTON_DPAD_DOWN as DOWN
from pyxel import GAMEPAD1_BUTTON_DPAD_LEFT as LEFT
from pyxel import GAMEPAD1_BUTTON_DPAD_RIGHT as RIGHT
from pyxel import GAMEPAD1_BUTTON_START as START
from pyxel import GAMEPAD1_BUTTON_Y as Y
from steps.workshop import drag, new_coast, palette_editor, press
from support import SAMPLES

from game.coasts import from_text, load_coast, read_coast, to_code, to_text
from game.expedition import make_sea
from game.palette import load_palette, roles, to_colours
from game.scenes.menus.title import Title
from game.settings.sources import read_query
from game.shell.app import WATCH_EVERY
from game.storage import Store
from game.storage.own_coasts import own_coasts
from game.storage.own_palette import add_palette
from game.system.files import PolderError
from game.system.save_places import SaveFile, data_folder
from game.workshop.draft import Draft, empty_coast
from game.workshop.screens.coast_editor import CoastEditor
from game.workshop.screens.palette_panels import SWATCHES
from game.workshop.screens.trial import Trial

TEXT = (SAMPLES / "coast-1.txt").read_text("utf-8")
CODE = (SAMPLES / "code-1.txt").read_text("utf-8").strip()
MINE = from_text(TEXT)


def test_the_first_text_form_and_code_open_whole():
    assert read_coast(CODE) == MINE
    assert (MINE.name, MINE.hint) == ("Pip's 2nd BAY: é!", "Mind the #1 eel")
    rules = (
        MINE.goal,
        MINE.target,
        MINE.pace,
        MINE.par,
        MINE.timber,
        MINE.region,
        MINE.storm,
        MINE.muskrats,
    )
    assert rules == ("timber", 80, 115, 100, 14, 2, True, False)
    assert "\n".join(MINE.tiles) in TEXT


@pytest.mark.parametrize("coast", [*COASTS, make_sea(1, 11)], ids=lambda coast: coast.name)
def test_every_coast_goes_to_text_and_to_a_short_code_and_back(coast):
    assert from_text(to_text(coast)) == read_coast(to_code(coast)) == coast
    assert re.fullmatch(r"[\w-]{1,300}", to_code(coast), re.ASCII)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        TEXT.replace("target: 80", " TARGET :  80 %").replace("yes", "True"),
        "\n\n" + TEXT.replace("\n", " \t\n  ").replace("##.", "## .") + "\n\n",
        TEXT.replace("\n\n", "\n").replace(".E.", ".e."),
        f"https://example.org/polder.html?v=1&coast={CODE}&seed=3#x",
        f"polder --coast {CODE[:70]}\n{CODE[70:]}\n",
    ],
    ids=range(6),
)
def test_forms_that_change_nothing(text, polder, tmp_path):
    (tmp_path / "a.txt").write_bytes(text.encode())
    assert polder("coast", tmp_path / "a.txt") == (0, TEXT, "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT.replace("target", "targit"), "line 4: unknown key 'targit'; did you mean target?"),
        (TEXT.replace("target: 80", "target: 180"), "target must be a whole number from 1 to 99"),
        ("pace: 50\n" + TEXT, "pace is given twice"),
        (TEXT.replace(".E.", ".X."), "'X' in column 9 is not a tile"),
        (TEXT.replace(".E.", ".E"), "this row has 31 tiles"),
        (TEXT[:-33], "it has 25 rows"),
        (TEXT + TEXT[-33:], "too many rows"),
        (TEXT.replace("#P#", "###"), "has no start for Pip"),
        (TEXT.replace("timber\n", "sheep\n"), "but no sheep"),
        (CODE[:-9], "damaged"),
        (CODE[4:], "damaged"),
        ("c2" + CODE[2:], "newer Polder"),
        (CODE[:9] * 40_000, "too long"),
    ],
    ids=range(13),
)
def test_mistakes_are_named(text, cause, refused, tmp_path):
    (tmp_path / "a.txt").write_text(text, "utf-8")
    assert cause in refused("coast", tmp_path / "a.txt")


def test_a_damaged_code_never_gives_another_coast():
    refused = 0
    for mutant in mutations(CODE.encode(), 1500):
        try:
            assert read_coast(mutant.decode(errors="replace")) == MINE
        except PolderError:
            refused += 1
    assert refused > 1300


def test_fuzzed_text_is_read_or_refused(tmp_path):
    def read(path):
        coast = load_coast(str(path))
        assert read_coast(to_code(coast)) == from_text(to_text(coast))

    assert len(fuzz(tmp_path / "mine.txt", TEXT.encode(), read, 600)) == 2


def test_the_coast_command(polder, refused):
    assert read_coast(polder("coast", SAMPLES / "coast-1.txt", "--code")[1]) == MINE
    assert polder("coast", CODE)[1] == TEXT
    sea = make_sea(7, 9)
    assert from_text(polder("coast", "--seed", 7, "--sea", 9)[1]) == sea
    assert "--seed S and --sea N" in refused("coast", "--sea", 3)
    assert "damaged" in refused("--coast", CODE[:-2])


def test_a_link_plays_its_coast_and_a_damaged_one_gives_a_notice(start):
    assert start(**read_query(f"?coast={CODE}")[0]).world.coast == MINE
    driver = start(**read_query(f"?coast={CODE[:99]}")[0])
    assert (type(driver.scene), "damaged" in driver.stage.notices.waiting[0]) == (Title, True)
    assert "must be a code" in read_query("?coast=/etc/a.txt")[1][0]


@pytest.mark.slow
def test_an_export_bakes_in_a_coast(polder, python, tmp_path):
    (tmp_path / "a.txt").write_text(to_text(replace(COASTS[0], name="Ours")), "utf-8")
    assert polder("export", "--coast", tmp_path / "a.txt", "--out", tmp_path)[0] == 0
    (tmp_path / "a.txt").unlink()
    report = played(
        python("-I", PLAYER, app_in(tmp_path / "polder.html", tmp_path), SDL_VIDEODRIVER="dummy")
    )
    assert read_coast(report["settings"]["coast"]).name == "Ours"


@pytest.mark.parametrize("dropped", [False, True])
def test_a_file_plays_at_once_and_reloads_when_saved(start, tmp_path, dropped):
    path = tmp_path / "a.txt"
    path.write_text(TEXT, "utf-8")
    driver = start() if dropped else start(coast=str(path))
    if dropped:
        drop(driver, path)
    for text, target in (("name: half", 80), (TEXT.replace("target: 80", "target: 61"), 61)):
        path.write_text(text, "utf-8")
        driver.run(WATCH_EVERY)
        assert (driver.world.target, len(driver.stage.scenes)) == (target, 2)


def test_a_coast_dropped_in_mid_game_goes_to_the_workshop(start):
    driver = start(mode="open-sea")
    drop(driver, SAMPLES / "code-1.txt")
    assert (driver.world.coast.name, [*own_coasts(driver.stage.store).values()]) == (
        "Sea 1",
        [MINE],
    )


def test_a_coast_is_drawn_by_mouse_checked_as_it_goes_and_saved(start):
    driver, editor = new_coast(start)
    drag(driver, (8, 1), (8, 60))  # a quick stroke, which leaves the map
    press(driver, "P")
    drag(driver, (20, 25))
    assert str(editor.fault) == "has water with no fish at column 1, row 1"
    for label in ("#", "fill"):
        press(driver, label)
    drag(driver, (3, 3))
    press(driver, "box")
    drag(driver, (12, 4), (20, 20), (14, 5))
    for label in ("brush", "E"):
        press(driver, label)
    drag(driver, (25, 9))
    (kept,) = own_coasts(start().stage.store).values()
    assert (editor.fault, kept) == (None, editor.draft.now)
    assert kept.tiles[5:7] == (
        "#########...###................#",
        "#########......................#",
    )

    press(driver, "undo")
    press(driver, "undo")
    assert editor.draft.now.tiles[5] == kept.tiles[6]
    press(driver, "redo")
    assert (editor.draft.now.tiles[5], editor.fault.words) == (
        kept.tiles[5],
        "has water with no fish",
    )


def test_a_coast_is_drawn_named_and_deleted_by_pad(start, screen):
    driver, editor = new_coast(start)
    driver.tap(Y, DOWN, A, RIGHT, A, START)  # an eel
    assert (editor.draft.now.tiles[13][17], "Not yet" in screen.words) == (
        "E",
        True,
    )
    driver.tap(Y, *[DOWN] * 8, A)
    driver.choose("name")
    driver.tap(DOWN, A, START)
    driver.select("target")
    driver.tap(LEFT, B, B)
    assert [(c.name, c.target) for c in own_coasts(start().stage.store).values()] == [("a", 74)]
    driver.choose("a")
    press(driver, "delete")
    driver.choose("yes")
    assert (driver.ids[0], start().stage.store.save.coasts.texts()) == ("new-coast", {})


@pytest.mark.slow
def test_one_press_plays_it_one_returns_and_a_won_try_saves_nothing(start, capsys, home):
    driver = start(mode="workshop", fill_speed=1000)
    driver.choose("new-coast")
    driver.choose("eel-bay")
    for scene in (Trial, CoastEditor):
        driver.tap(START)
        assert type(driver.scene) is scene
    press(driver, "play")
    driver.bot_plays(Bot("hunter", 1))
    while isinstance(driver.scene, Trial):
        driver.run(1)
    save = driver.stage.store.save
    assert driver.stage.notices.waiting[0].startswith(("You won in", "You lost in"))
    assert (save.scores, save.medals, save.runs) == ({}, {}, {})
    press(driver, "share")
    driver.tap(A, DOWN, A, A)
    mine = replace(COASTS[0], name="My Eel Bay")
    assert read_coast(capsys.readouterr().out) == mine
    assert [load_coast(str(path)) for path in home.glob("polder-my-eel-bay*.txt")] == [mine] * 2


def test_a_colour_is_changed_live_undone_kept_and_shared(start, capsys, home):
    first, driver = load_palette("polder"), palette_editor(start)
    driver.select("light")
    driver.tap(LEFT, LEFT, LEFT)
    darker = list(pyxel.colors)
    assert [role for role in range(16) if darker[role] != first[role]] == [roles.SEA]
    driver.choose("swap-share")
    driver.choose("swap-the-two")
    assert (pyxel.colors[roles.DEEP], pyxel.colors[roles.SEA]) == (
        darker[roles.SEA],
        first[roles.DEEP],
    )
    driver.choose("undo")
    driver.choose("swap-share")
    driver.choose("link")
    driver.choose("write-a-pyxpal")
    assert capsys.readouterr().out == f"polder --palette {to_colours(darker)}\n"
    assert load_palette(str(home / "polder.pyxpal")) == start().stage.live.colours == darker
    assert read_query(f"?palette={to_colours(darker).upper()}") == (
        {"palette": to_colours(darker)},
        [],
    )


def test_a_dial_shows_while_it_is_held_and_is_saved_even_if_the_editor_is_left_meanwhile(
    start, screen
):
    driver = palette_editor(start)
    driver.select("hue")
    driver.run(40, RIGHT)
    turned = driver.scene.history.now
    assert (tuple(pyxel.colors), driver.stage.store.save.palette) == (turned, "")
    driver.run(1, RIGHT, B)
    assert tuple(start().stage.live.colours) == turned != tuple(load_palette("polder"))


def test_playing_in_the_middle_of_a_stroke_checks_that_stroke(start):
    driver = start(mode="workshop")
    for label in ("new-coast", "eel-bay"):
        driver.choose(label)
    editor = driver.scene
    _, *eel = editor.draft.now.find("E")[0]
    editor.tile = tuple(eel)
    driver.run(1, A)  # land over the only keeper
    driver.run(1, A, START)
    assert (driver.scene, editor.fault.words) == (editor, "has water with no fish")


def test_it_warns_of_things_that_look_alike(start):
    driver = palette_editor(start)
    assert not [warning for warning in driver.scene.warnings if "eyes" not in warning]
    driver.click(*SWATCHES[roles.PAPER].middle)
    driver.select("light")
    driver.run(200, LEFT)
    assert driver.scene.warnings[0] == "Text is hard to read on Ink"


def test_an_export_can_bake_the_players_own_palette(polder, refused, tmp_path):
    assert "no palette of your own" in refused("export", "--palette", "own")
    own = to_colours(load_palette("neon"))
    add_palette(Store(SaveFile(data_folder()), pytest.fail), own)
    assert polder("export", "--palette", "own", "--out", tmp_path)[0] == 0
    with zipfile.ZipFile(tmp_path / "polder.pyxapp") as app:
        assert app.read("polder/resources.pyxpal").decode() == polder("palette", "neon")[1]


def test_a_new_edit_ends_what_could_be_redone():
    draft = Draft(empty_coast())
    draft.set(name="First")
    draft.undo()
    draft.set(name="Second")
    draft.redo()
    assert draft.now.name == "Second"
