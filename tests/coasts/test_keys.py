"""The table of a coast's keys, which its text, code, tilemap and editor all follow."""

import json
import shutil
from dataclasses import fields, replace

import pytest
from inputs import COASTS
from support import ROOT

from game.coasts import from_text, read_coast, to_code, to_text
from game.coasts.keys import KEYS
from game.rules.sea.coast import Coast

WITH_NEW_KEYS = """
import json, tempfile
from pathlib import Path
import pyxel
from driver import Driver
from game.coasts import from_text, read_coast, read_coasts, to_code, to_text
from game.coasts.stock import is_stock
from game.coasts.tilemap import RULES_ROWS, glyph_tile
from game.workshop.draft import Draft
from game.workshop.screens.coast_details import CoastDetails

stage = Driver(Path(tempfile.mkdtemp()), None).stage
pyxel.load(str(stage.settings.files.main))
for column, letter in enumerate("DEPTH 7 FOG"):
    pyxel.tilemaps[0].pset(column, RULES_ROWS[-1], glyph_tile(letter))
pyxel.save(str(edited := Path("edited.pyxres").resolve()))
old, new = stage.coasts[0], read_coasts(edited)[0]
rows = CoastDetails(stage, Draft(new), print, more=True).items()[-2:]
print(json.dumps([
    [to_code(old), to_text(old), is_stock(old)],
    [[c.depth, c.sky] for c in (new, read_coast(to_code(new)), from_text(to_text(new)))],
    [row.label for row in rows],
]))
"""


def test_every_field_is_a_key_but_the_tiles_and_those_that_a_mode_sets():
    others = {field.name for field in fields(Coast)} - set(KEYS)
    assert others == {"tiles", "algorithm", "parting_wins", "crabs"}


@pytest.mark.parametrize("key", [key for key in KEYS.values() if key.allowed], ids=lambda k: k.name)
def test_both_ends_of_a_key_go_to_text_and_to_a_code_and_back(key):
    for value in (key.allowed[0], key.allowed[-1]):
        coast = replace(COASTS[0], **{key.name: value})
        assert from_text(to_text(coast)) == read_coast(to_code(coast)) == coast


@pytest.mark.slow
def test_a_new_row_reaches_every_form_and_changes_no_older_coast(python, tmp_path):
    shutil.copytree(ROOT / "game", tmp_path / "game")
    shutil.copytree(ROOT / "tools/bots", tmp_path / "bots")
    for name in ("resources.pyxres", "resources.pyxpal"):
        shutil.copy(ROOT / name, tmp_path)
    for tool in (ROOT / "tools").glob("*.py"):
        shutil.copy(tool, tmp_path)
    for name, before, added in (
        ("rules/sea/coast.py", "    stack:", '    depth: int = 3\n    sky: str = "clear"\n'),
        (
            "coasts/keys.py",
            ")\nKEYS =",
            'Key("depth", "", range(9)), Key("sky", "", ["clear", "fog"])',
        ),
    ):
        path = tmp_path / "game" / name
        path.write_text(path.read_text("utf-8").replace(before, added + before), "utf-8")
    old, new, rows = json.loads(python("-c", WITH_NEW_KEYS, cwd=tmp_path))
    assert old == [to_code(COASTS[0]), to_text(COASTS[0]), True]
    assert (new, rows) == ([[7, "fog"]] * 3, ["Depth", "Sky"])
