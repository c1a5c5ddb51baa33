"""The recipes in docs/adding.md, applied to a copy of the game and played."""

import json
import re
import shutil

import pytest
from support import ROOT

PLAY = """
import json, tempfile
from dataclasses import replace
from pathlib import Path
import pyxel
from driver import Driver
from game.bot import Bot
from game.coasts import read_coasts, to_code
from game.coasts.tilemap import RULES_ROWS, SLOT, glyph_tile
from game.scenes.play.play import Play

def played(**flags):
    driver = Driver(Path(tempfile.mkdtemp()), None, seed=1, lives=9, **flags)
    while isinstance(driver.scene, Play):
        world = driver.bot_plays(Bot("hunter"))
        driver.run(100)
        driver.choose(driver.ids[0])
    tables = [table.mode for table in driver.stage.store.save.scores]
    return [world.goal.words(0), bool(world.won_at), tables]

pyxel.load(str(Driver(Path(tempfile.mkdtemp()), None).stage.settings.files.main))
for column, letter in enumerate("MILLS"):  # into the rules of the third coast, Mill Haven
    pyxel.tilemaps[0].pset(2 * SLOT + column, RULES_ROWS[-1], glyph_tile(letter))
pyxel.save(str(edited := Path("edited.pyxres").resolve()))
bay, _, haven, *_ = read_coasts(edited)
lair = replace(bay, tiles=tuple(row.replace("E", "L") for row in bay.tiles))
print(json.dumps([
    played(coast=to_code(haven)),
    played(coast=to_code(lair)),
    played(mode="sprint", target=10),
]))
"""


@pytest.mark.slow
def test_a_goal_a_boss_and_a_mode_are_added_as_the_manual_says(python, tmp_path):
    shutil.copytree(ROOT / "game", tmp_path / "game")
    for name in ("resources.pyxres", "resources.pyxpal", "tools/driver.py"):
        shutil.copy(ROOT / name, tmp_path)
    manual = (ROOT / "docs/adding.md").read_text("utf-8")
    for name, hunk in re.findall(r"^--- (\S+)\n(.*?)\n(?=---|```)", manual, re.M | re.S):
        old, new = (
            "\n".join(line[1:] for line in hunk.split("\n") if line[0] != other) for other in "+-"
        )
        source = (tmp_path / name).read_text("utf-8")
        assert source.count(old) == 1, old
        (tmp_path / name).write_text(source.replace(old, new), "utf-8")
    goal, boss, mode = json.loads(python("-c", PLAY, cwd=tmp_path))
    assert (goal[:2], boss[:2]) == (["Free every mill", True], ["Beat the Bloater", True])
    assert mode[1:] == [True, ["sprint"]]
