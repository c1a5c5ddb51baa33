"""The 6502 routine against the Python fill, and the Arcade pump against the routine."""

import json
import random
import re
import subprocess
from dataclasses import replace
from functools import cache
from pathlib import Path

import m6502
import pytest
import pyxel
from asm6502 import assemble
from bots import Bot
from support import RESOURCES, ROOT, cues, make_world, need, play

from game.coasts import read_coasts
from game.fill import OPEN, WALL, Claim, Grid, Stack
from game.lab.shapes import make_shape
from game.modes import Playthrough, Voyage
from game.rules.events import Cue
from game.rules.sea.arcade import forecast
from game.rules.sea.banks import surface
from game.rules.tuning import BUDGETS, Pump, Tuning
from game.rules.units import SECOND, UP, Command
from game.rules.world import State
from game.settings.shared import read_shared
from game.settings.sources import read_config, read_query, to_toml
from game.settings.table import PUMPS, TABLE, Settings

ARCADE = Settings(**PUMPS["Arcade"]).tuning
MACHINES = ["C64", "ATARI", "APPLE2"]


def agrees(grid, stack_bytes, machine=None):
    run, expected = m6502.claim(grid, stack_bytes, machine), grid.copy()
    Claim(expected, Stack(stack_bytes), algorithm="simple").finish()
    assert run.grid.cells == expected.cells
    return run


def tool(capsys, tmp_path, text, *flags):
    (tmp_path / "map.txt").write_text(text)
    return m6502.main([str(tmp_path / "map.txt"), *flags]), *capsys.readouterr()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("height", "stack_bytes"), [(1, 2), (2, 2), (7, 3), (9, 2), (9, 4), (17, 6), (16, 65536)]
)
def test_random_maps(height, stack_bytes):
    chance = random.Random(height * stack_bytes)
    for width in (1, 7, 8, 9, 31, 33, 40, 65, 255, 256):
        for walls in (0.03, 0.3, 0.97):
            size = width * height
            cells = bytearray(WALL if chance.random() < walls else OPEN for _ in range(size))
            keepers = [chance.randrange(size) for _ in range(chance.randrange(3))]
            agrees(Grid(width, height, cells, keepers), stack_bytes)


@pytest.mark.slow
@pytest.mark.parametrize("shape", ["maze", "pillars", "spiral", "comb"])
def test_the_tallest_maps_with_one_seed(shape):
    agrees(make_shape(shape, 24, 256), 2)


def test_the_last_of_many_keepers_counts():
    cells = bytearray([OPEN, WALL] + [OPEN] * 254)
    assert agrees(Grid(256, 1, cells, [*range(2, 256)] * 2 + [0]), 2).grid.cells.count(OPEN) == 1


def test_half_an_open_field_is_claimed_as_the_manual_says(capsys, tmp_path, polder):
    row = "." * 128 + "#" + "." * 127
    _, out, _ = tool(capsys, tmp_path, f"{row}\n" * 207 + row[:-1] + "K", "--json")
    report = json.loads(out)
    expected = polder("fill", tmp_path / "map.txt", "--algorithm", "simple", "--json")[1]
    assert report.pop("map") == json.loads(expected)["map"]
    limits = {"cycles": 1_000_000, "code_bytes": 1024, "ram_bytes": 16 * 1024}
    assert report.keys() == limits.keys()
    for name, figure in report.items():
        assert figure <= limits[name]
        assert f"{figure:,}" in (ROOT / "docs/6502.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "flags", "complaint"),
    [
        ("..\n.", [], "ragged row"),
        ("." * 257, [], "too wide"),
        ("..", ["--stack-bytes", "1"], "stack_bytes must be"),
        (("K" * 256 + "\n") * 208, [], "53248 keepers"),
    ],
    ids=["ragged", "wide", "stack", "keepers"],
)
def test_bad_input_is_refused_in_one_line(capsys, tmp_path, text, flags, complaint):
    status, out, err = tool(capsys, tmp_path, text, *flags)
    assert (status, out, err.count("\n"), complaint in err) == (2, "", 1, True)


@pytest.mark.parametrize("machine", [None, *MACHINES])
def test_cc65_makes_the_same_bytes(tmp_path, machine):
    need("cl65")
    source = m6502.SOURCE.read_text("utf-8")
    (tmp_path / "claim.s").write_text(source)
    program, *flags = source[source.index("cl65") :].split("\n")[0].split()
    chosen = ["--asm-define", machine] if machine else []
    subprocess.run([program, *chosen, *flags], cwd=tmp_path, check=True)
    assert (tmp_path / "claim.bin").read_bytes() == m6502.build(208, 128, machine).code


def addresses(height, seeds, machine, keepers):
    """Those that the routine may use: in the zero page, and elsewhere."""
    origin, code, symbols = m6502.build(height, seeds, machine)
    zero_page = range(symbols["ZERO_PAGE"], symbols["ZERO_PAGE"] + symbols["ZERO_PAGE_BYTES"])
    assert origin + len(code) <= symbols["map_a"]
    return set(zero_page), set(range(origin, symbols["keepers"] + 2 * keepers))


def cc65_file(name):
    need("cl65")
    targets = subprocess.check_output(["cl65", "--print-target-path"], text=True).strip()
    return (Path(targets).parent / name).read_text("latin-1")


def numbers_in(text, pattern):
    return [int(digits, 16) for digits in re.search(pattern, text).groups()]


def free_addresses(machine):
    """What cc65's linker config gives a program, less what its include file names."""
    config = cc65_file(f"cfg/{machine.lower()}.cfg")
    start, size = numbers_in(config, r"ZP:.*start = \$(\w+),\s*size = \$(\w+)")
    (bottom,) = numbers_in(config, r"STARTADDRESS: default = \$(\w+)")
    (top,) = numbers_in(config, r"(?:__HIMEM__:.*value|MAIN:.*size) = \$(\w+)")
    include = cc65_file(f"asminc/{machine.lower()}.inc")
    if machine == "ATARI":  # it has its addresses in one part, and does not mark them with :=
        include = include[include.index("\nLINZBS") : include.index("\nAFP")].replace("=", ":=")
    named = {int(digits, 16) for digits in re.findall(r"(?m)^\w+\s*:=\s*\$(\w+)", include)}
    assert len(named) > 30
    return {*range(start, start + size), *range(bottom, top)} - named


@pytest.mark.parametrize("machine", MACHINES)
def test_each_machines_addresses_are_free_even_for_the_largest_field(machine):
    free = free_addresses(machine)
    zero_page, rest = addresses(256, 255, machine, keepers=256)
    assert zero_page | rest <= free
    assert not set.union(*addresses(256, 255, None, keepers=256)) <= free


@pytest.mark.parametrize("machine", MACHINES)
def test_each_machines_routine_claims_and_keeps_to_its_addresses(machine):
    grid = make_shape("maze", 24, 16)
    memory = agrees(grid, 4, machine).memory
    written = {address for address, byte in enumerate(memory) if byte != m6502.JUNK}
    zero_page, rest = addresses(grid.height, 2, machine, len(grid.keepers))
    assert written <= zero_page | rest | set(range(0x200 - m6502.CALL_BYTES, 0x200))


def test_a_branch_out_of_reach_is_refused():
    with pytest.raises(ValueError, match="too far"):
        assemble(".org $0200\nbne end\n" + "nop\n" * 128 + "end: rts")


@cache
def coasts():
    return read_coasts(RESOURCES)


def drain_frames(world):
    """The land that each frame of the present drain ends with."""
    work, won = world.work, []
    while world.work is work:
        world.tick(Command())
        won.append(work.won)
    return won


@pytest.mark.slow
@pytest.mark.parametrize(("coast", "stack_bytes"), [(0, 256), (3, 4), (6, 2), (9, 16)])
def test_played_fields_match_and_drain_in_the_emulators_time(coast, stack_bytes):
    tuning = replace(ARCADE, pump=replace(ARCADE.pump, stack_bytes=stack_bytes))
    world, bot = Playthrough(Voyage([coasts()[coast]]), 1, tuning, 1).world, Bot("careful", 1)
    compared, world.banks = 0, ()
    while compared < 4 and not world.over:
        world.tick(bot.command(world))
        if world.claim:
            field, drain = world.claim.a.copy(), world.work
            seconds = len(drain_frames(world)) / SECOND
            if world.dikes % 2 and not drain.netted:
                assert seconds == pytest.approx(agrees(field, stack_bytes).cycles / 1e6, rel=0.2)
                compared += 1
    assert compared == 4


def test_the_searches_that_a_small_stack_adds_are_priced():
    maze = make_shape("maze", 64, 32)
    added = agrees(maze, 2).cycles - agrees(maze, 256).cycles
    assert forecast(maze, 2).cycles - forecast(maze, 256).cycles == pytest.approx(added, rel=0.2)


def closed(tuning, keeper_column=20):
    """A dike has just closed across a whole sea, a third of the way along."""
    rows = ["#" * 32, *["#" + "." * 30 + "#"] * 24, "#" * 10 + "P" + "#" * 21]
    rows[12] = rows[12][:keeper_column] + "E" + rows[12][keeper_column + 1 :]
    world = make_world(" ".join(rows), tuning=tuning)
    while world.state is not State.DRAINING:
        world.tick(Command(UP, True))
    return world


@pytest.mark.parametrize("flood", BUDGETS)
@pytest.mark.parametrize(("paint", "algorithm"), [("flood", "regions"), ("wipe", "simple")])
def test_every_flood_and_paint_drains_evenly_in_that_time(flood, paint, algorithm):
    pump = Pump(flood=flood, paint=paint, algorithm=algorithm)
    world, usual = closed(replace(ARCADE, pump=pump)), closed(Tuning())
    cycles = forecast(world.claim.a, pump.stack_bytes, algorithm, world.banks).cycles
    won = drain_frames(world)
    assert len(won) == pytest.approx(cycles * SECOND / 1e6, rel=0.2)
    assert len(set(won)) > len(won) // 2
    drain_frames(usual)
    assert (world.field.cells, world.stack.cycles) == (usual.field.cells, cycles)


@pytest.mark.slow
@pytest.mark.parametrize("stack_bytes", [4, 256])
@pytest.mark.parametrize("keeper_column", [3, 20])
def test_the_way_round_the_banks_costs_what_it_would_cost_the_routine(stack_bytes, keeper_column):
    """Also where the routine's own survey is of the keeper's side, and so meets no bank."""
    world = closed(ARCADE, keeper_column)
    field = world.claim.a.copy()
    drain_frames(world)
    pairs = zip(field.cells, world.field.cells, strict=True)
    plain = Grid(256, 208, bytearray(OPEN if was == OPEN != now else WALL for was, now in pairs))
    banked = plain.copy()
    assert surface(world.banks, banked, OPEN)
    added = agrees(banked, stack_bytes).cycles - agrees(plain, stack_bytes).cycles
    priced = forecast(field, stack_bytes, banks=world.banks).cycles
    assert priced - forecast(field, stack_bytes).cycles == pytest.approx(added, rel=0.2)


def test_the_clock_paces_only_the_arcade_pump():
    def frames(pump, clock):
        return len(drain_frames(closed(Settings(**PUMPS[pump], clock=clock).tuning)))

    assert frames("Arcade", 250_000) == pytest.approx(8 * frames("Arcade", 2_000_000), abs=8)
    assert frames("Steam pump", 250_000) == frames("Steam pump", 2_000_000)


def test_a_netted_pool_is_drained_too():
    rows = ["#" * 32, *["#" + "." * 30 + "#"] * 24, "##P" + "#" * 29]
    rows[2], rows[24] = "#" + "." * 29 + "E#", "#E" + "." * 29 + "#"
    world = make_world(" ".join(rows), tuning=ARCADE)
    events = play(world, "r8 u24 l16")
    assert (Cue.NETTED in cues(events), len(world.swimmers)) == (True, 1)


def test_the_overlay_counts_the_cycles_and_keeps_the_total(start, screen):
    driver = start(mode="open-sea", seed=1, **PUMPS["Arcade"])
    driver.tap(pyxel.KEY_TAB)
    driver.run(40, pyxel.KEY_UP, pyxel.KEY_Z)
    while not driver.world.claim:
        driver.run(1, pyxel.KEY_LEFT)
    total = forecast(driver.world.claim.a, 256, banks=driver.world.banks).cycles
    driver.run(3)
    assert "49,998 cycles" in screen.words
    driver.run(SECOND)
    assert f"{total:,} cycles" in screen.words


@pytest.mark.parametrize(
    ("shown", "hertz", "spellings"),
    [
        ("1 MHz", 1_000_000, [1000000, "1MHz", "1,000,000", "1e6", 1.0, "1m", "1 000 000 Hz"]),
        ("1.79 MHz", 1_790_000, ["1.79 MHz", 1.79, "1,79mhz", "1,790 kHz"]),
        ("500 kHz", 500_000, ["500 kHz", "500k", ".5", "0,500"]),
        ("2 MHz", 2_000_000, [2, "2"]),
    ],
)
def test_a_clock_is_read_as_people_write_it(shown, hertz, spellings):
    assert {TABLE["clock"].read("clock", raw) for raw in [shown, *spellings]} == {hertz}
    assert TABLE["clock"].show(hertz) == shown


@pytest.mark.parametrize("raw", ["fast", "0", "500", "1 GHz", "1e99", "nan", "", "9" * 400])
def test_a_bad_clock_is_refused(refused, raw):
    assert "from 10 kHz to 100 MHz" in refused("settings", "--clock", raw)


def test_a_clock_survives_flags_files_and_links(polder, tmp_path):
    settings = Settings(clock=1_789_773)
    assert polder("settings", "--clock", "1789.773", "kHz")[1] == to_toml(settings) + "\n"
    (tmp_path / "c.toml").write_text(to_toml(settings))
    assert read_config(tmp_path / "c.toml")["clock"] == settings.clock
    assert read_query("?clock=1.789773+MHz") == ({"clock": settings.clock}, [])
    assert read_shared("polder --clock 1789773") == {"clock": settings.clock}
