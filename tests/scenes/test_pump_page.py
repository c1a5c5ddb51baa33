"""The pump's page: its field, its words, and the stack that the field needs."""

import pytest
import pyxel
from steps.options import open_page

from game.fill import parse_map
from game.rules.last_field import sample_field
from game.rules.tuning import Leak, Pump, Tuning
from game.scenes.menus.option_page import YOUR_OWN
from game.scenes.menus.pump_options import CHOICE_WORDS, PUMP_WORDS
from game.scenes.replay import MORE_CAN_DRAIN_LESS
from game.settings.table import PUMPS, TABLE, Group, Settings
from game.ui.focus import id_of
from game.ui.text import CUT


def outcome(driver):
    while not driver.scene.replay.outcome:
        driver.run(1)
    return driver.scene.replay


@pytest.mark.parametrize(("leaky", "words"), [(False, "did not fit"), (True, "left as puddles")])
def test_a_change_of_stack_drains_the_field_again(start, screen, leaky, words):
    driver = open_page(start, "The pump", leaky=leaky, stack_bytes=65536, fill_speed=1000)
    driver.select("stack-bytes")
    assert not outcome(driver).world.field.puddles
    assert "and every seed fitted" in screen.words
    assert "puddle" not in screen.words
    driver.tap(pyxel.KEY_RIGHT)
    assert bool(outcome(driver).world.field.puddles) == leaky
    assert words in screen.words


@pytest.mark.parametrize("name", PUMPS)
def test_a_click_picks_a_named_pump(start, screen, name):
    driver = open_page(start, "The pump", stack_bytes=2)
    driver.select("leaky")
    driver.click_on(id_of(name))
    assert PUMPS[name].items() <= vars(driver.stage.settings).items()
    assert PUMP_WORDS[name] in screen.words


@pytest.mark.parametrize(("name", "value"), CHOICE_WORDS)
def test_each_choice_has_its_sentence(start, screen, name, value):
    driver = open_page(start, "The pump", **{name: value})
    if name not in driver.ids:
        driver.choose("more")
    driver.select(name)
    assert CHOICE_WORDS[name, value] in screen.words
    assert CUT not in screen.words


@pytest.mark.parametrize(
    ("flags", "hidden"),
    [
        ({}, {"clock"}),
        (PUMPS["Arcade"], set()),
        ({"leaky": True}, {"clock", "paint", "algorithm"}),
    ],
)
def test_every_setting_that_applies_has_a_row(start, flags, hidden):
    driver = open_page(start, "The pump", **flags)
    ids = driver.ids
    driver.choose("more")
    names = [name for name, setting in TABLE.items() if setting.group is Group.PUMP]
    assert {name for name in names if id_of(name) not in ids + driver.ids} == hidden


@pytest.mark.parametrize("wing", ["lab", "workshop"])
def test_a_wing_is_not_imported_until_it_is_opened(python, tmp_path, wing):
    script = f"""
import sys
from pathlib import Path
from game.shell import app, launch

def wings():
    return [name for name in ("lab", "workshop") if "game." + name in sys.modules]

import pyxel
from game.coasts import read_coasts
from game.resources import bundled
from game.shell.live_art import load_resources
from game.scenes.menus.pump_options import PumpOptions
from game.settings.sources import Sources
from game.system.host import Build, Host
from game.system.save_places import SaveFile

pyxel.init(256, 224, headless=True)
load_resources(bundled("resources.pyxres"))
coasts = read_coasts(bundled("resources.pyxres"))
host = Host(SaveFile(Path({str(tmp_path)!r})), Build())
game = app.App(Sources(), host, coasts)
game.stage.open(PumpOptions(game.stage))
game.update()
game.draw()
print(wings())
app.App(Sources(flags={{"mode": {wing!r}}}), host, coasts)
print(wings())
"""
    assert python("-c", script).splitlines()[-2:] == ["[]", f"[{wing!r}]"]


def test_a_named_pump_leaves_no_earlier_speed_or_clock_in_force(start, screen):
    driver = open_page(start, "The pump", fill_speed=10, clock=250_000, paint="wipe")
    assert PUMP_WORDS[YOUR_OWN] in screen.words
    driver.click_on("arcade")
    assert driver.stage.settings == Settings(**PUMPS["Arcade"])


def test_a_leaky_pixel_flood_can_drain_less_with_more_stack_and_the_page_says_why(start, screen):
    def drained(size):
        grid = parse_map(("." * 20 + "\n") * 12)
        claim = Pump(size, "pixel").claim(grid, leaky=True)
        claim.finish()
        return claim.claimed

    assert drained(16) < drained(2) == 240
    open_page(start, "The pump", leaky=True, flood="pixel").select("stack-bytes")
    assert MORE_CAN_DRAIN_LESS in screen.words


def test_a_larger_stack_leaks_less_on_the_sample_field():
    def puddles(size):
        world = sample_field().world(Tuning(fill_speed=1000).with_leak(Leak("span", size)))
        while world.work:
            world.tick()
        return world.field.puddles

    assert puddles(2) > puddles(8) > puddles(16) > puddles(256) == 0
