"""The recipes in docs/adding.md, applied to a copy of the game and played."""

import json
import re
import shutil

import pytest
from support import ROOT

MANUAL = (ROOT / "docs/adding.md").read_text("utf-8")
CARP = """class Carp(Swimmer):
    kind, mark, column, speed = "carp", "C", 21, 100

    def _behave(self, waters, pace):
        self._cruise(waters.field, self.speed * pace // 100)

"""
# Each row of the manual's table: the name that it gives, its file, and what goes before what.
STEPS = {
    "A creature": [
        ("Swimmer", "rules/creatures/everyday.py", CARP, "class Pike("),
        ("SWIMMERS", "rules/creatures/kinds.py", "Carp, ", "Eel, Jellyfish"),
        ("SWIMMERS", "rules/creatures/kinds.py", "Carp, ", "Waterwolf,\n"),
        (
            "LOOKS",
            "view/cast/looks.py",
            '"carp": Looks(_draw_puffer, sprites.PUFFER, "It swims.", "It swims", "Bitten!"), ',
            "Pike.kind: Looks(",
        ),
    ],
    "A tool": [
        ("Tool", "rules/tools.py", 'SEINE = "seine", Perks(wider_net=1)\n    ', "def __new__"),
        ("TOOL_WORDS", "view/cast/tool_looks.py", 'Tool.SEINE: ("Seine", "Wide."), ', "Tool.HAT:"),
    ],
    "A coast's key": [
        ("Coast", "rules/sea/coast.py", "fog: bool = False\n    ", "@property\n    def is_puzzle"),
        ("Key", "coasts/keys.py", 'Key("fog", "Fog", SWITCH),\n', ")\nKEYS ="),
    ],
    "A flood": [
        (
            "Flood",
            "fill/pixel.py",
            "class Drip(Flood):\n    ways = FOUR_WAYS\n    _spread = PixelFlood._spread\n\n",
            "class QueueFlood",
        ),
        ("FloodKind", "fill/claim.py", '"drip", ', '"recursive"]'),
        ("FLOODS", "fill/claim.py", "from .pixel import Drip\n", "FloodKind = Literal"),
        ("FLOODS", "fill/claim.py", '"drip": Drip, ', '"queue": '),
        ("BUDGETS", "rules/tuning.py", '"drip": (400, 250), ', '"queue": '),
        ("BY_FLOOD", "view/pump/pictures.py", '"drip": WINDMILL, ', '"queue": '),
        ("SEABEDS", "view/scenery/drain_art.py", '"drip": Seabed(*[_art(0, 64)] * 2), ', '"rows":'),
        ("script_for", "lab/scripts.py", '"drip": STACK, ', '"queue": '),
    ],
}
PLAY_THE_TABLE = """
import json, tempfile
from dataclasses import replace
from pathlib import Path
import pyxel
from driver import Driver, start_pyxel
from bots import Bot
from game.coasts import read_either, to_code
from game.modes import Expedition, Playthrough
from game.rules.tools import Tool
from game.rules.tuning import Tuning
from game.view.cast.tool_looks import TOOL_WORDS

def start(**flags):
    driver = Driver(Path(tempfile.mkdtemp()), None, flood="drip", **flags)
    driver.after_frame = driver.app.draw
    return driver

bay = start_pyxel()[0]
pond = replace(bay, tiles=tuple(row.replace("E", "C") for row in bay.tiles), fog=True)
driver = start(coast=to_code(pond), seed=1, lives=9, target=20)
world = driver.bot_plays(Bot("bold"))
lab = start(mode="lab")
lab.run(60)
games = [Playthrough(Expedition(), seed, Tuning()) for seed in range(40)]
print(json.dumps({
    "played": [bool(world.won_at), world.swimmers[0].kind, world.tuning.pump.flood],
    "fog": [world.coast.fog, read_either(to_code(bay)).fog],
    "offered": any(Tool.SEINE in game.tools_on_offer for game in games),
    "wide net": TOOL_WORDS[Tool.NET][1],
    "lab": type(lab.scene).__name__,
}))
"""
PLAY = """
import json, tempfile
from dataclasses import replace
from pathlib import Path
import pyxel
from driver import Driver
from bots import Bot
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


@pytest.fixture
def edit(tmp_path):
    """Copies the game, and returns what replaces one piece of one of the copy's files."""
    shutil.copytree(ROOT / "game", tmp_path / "game")
    shutil.copytree(ROOT / "tools/bots", tmp_path / "bots")
    for name in ("resources.pyxres", "resources.pyxpal", "tools/driver.py"):
        shutil.copy(ROOT / name, tmp_path)

    def replace(name, old, new):
        source = (tmp_path / name).read_text("utf-8")
        assert source.count(old) == 1, old
        (tmp_path / name).write_text(source.replace(old, new), "utf-8")

    return replace


def test_every_name_that_a_recipe_gives_exists():
    files = [*ROOT.glob("game/**/*.py"), *ROOT.glob("tests/rules/*.py")]
    words = {word for file in files for word in re.findall(r"\w+", file.read_text("utf-8"))}
    table = "".join(re.findall(r"^\|.*", MANUAL, re.M))
    assert set(re.findall(r"`(\w+)`", table)) - words == set()


@pytest.mark.slow
def test_a_creature_a_tool_a_key_and_a_flood_are_added_as_the_table_says(python, tmp_path, edit):
    rows = dict(re.findall(r"^\| (A .*?) \| (.*)", MANUAL, re.M))
    assert rows.keys() == STEPS.keys()
    for row, steps in STEPS.items():
        for name, file, added, before in steps:
            assert f"`{name}`" in rows[row]
            edit(f"game/{file}", before, added + before)
    assert json.loads(python("-c", PLAY_THE_TABLE, cwd=tmp_path)) == {
        "played": [True, "carp", "drip"],
        "fog": [True, False],
        "offered": True,
        "wide net": "Catch a fish by shutting it in 5% of the sea, instead of 3%.",
        "lab": "Lab",
    }


@pytest.mark.slow
def test_a_goal_a_boss_and_a_mode_are_added_as_the_manual_says(python, tmp_path, edit):
    for name, hunk in re.findall(r"^--- (\S+)\n(.*?)\n(?=---|```)", MANUAL, re.M | re.S):
        old, new = (
            "\n".join(line[1:] for line in hunk.split("\n") if line[0] != other) for other in "+-"
        )
        edit(name, old, new)
    goal, boss, mode = json.loads(python("-c", PLAY, cwd=tmp_path))
    assert (goal[:2], boss[:2]) == (["Free every mill", True], ["Beat the Bloater", True])
    assert mode[1:] == [True, ["sprint"]]
