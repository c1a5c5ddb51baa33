"""Run the simple claim on a text map in an emulated 6502, and print the result.

    python tools/m6502.py MAP [--stack-bytes N] [--json] [--profile]

The routine is tools/claim.s, and docs/6502.md explains it.
"""

import argparse
import json
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

from asm6502 import Program, assemble
from py65.devices.mpu6502 import MPU

from game.fill import FRESH, OPEN, Grid, format_map
from game.fill.stack import SEED_BYTES
from game.rules.sea.arcade import MOST_SEEDS, ROW_BYTES
from game.settings.table import TABLE
from game.system.files import PolderError, read_map, user_path

SOURCE = Path(__file__).with_name("claim.s")
MEMORY = 0x10000
JUNK = 0xA5  # in every byte at first, since real memory does not start clear
CALL_BYTES = 8  # the caller's return address, and three more
RETURN = 0  # the address at which the run ends
_TO_BITS = b"1" + b"0" * 255


class Run(NamedTuple):
    grid: Grid
    cycles: int
    code_bytes: int
    ram_bytes: int  # everything: code, maps, marks, seeds, keepers, zero page and calls
    profile: Counter[str]  # cycles under each label
    memory: bytearray  # as the routine left it


@cache
def build(height: int, seeds: int, machine: str | None = None) -> Program:
    """`machine` names one of the source's sets of addresses."""
    defined = {machine: 1} if machine else {}
    return assemble(SOURCE.read_text("utf-8"), HEIGHT=height, SEEDS=seeds, **defined)


def claim(grid: Grid, stack_bytes: int, machine: str | None = None) -> Run:
    """`grid` is left as it is. Of a larger stack, the routine uses `MOST_SEEDS` seeds."""
    origin, code, symbols = build(grid.height, min(stack_bytes // SEED_BYTES, MOST_SEEDS), machine)
    room = (MEMORY - symbols["keepers"]) // SEED_BYTES
    if len(grid.keepers) > room:
        raise PolderError(f"the map has {len(grid.keepers)} keepers, and 64 KB has room for {room}")
    keepers = bytes(part for cell in grid.keepers for part in divmod(cell, grid.width)[::-1])
    field = _pack(grid).ljust(symbols["map_b"] - symbols["map_a"], b"\0")
    memory = bytearray([JUNK]) * MEMORY
    for address, data in (
        (origin, code),
        (symbols["map_a"], field),
        (symbols["keepers"], keepers),
        (symbols["keeper_count"], len(grid.keepers).to_bytes(2, "little")),
    ):
        memory[address : address + len(data)] = data

    spent = _call(memory, symbols["claim"])

    labels = {place: name for name, place in symbols.items() if name.islower() and "@" not in name}
    profile: Counter[str] = Counter()
    label = ""
    for place in range(origin, origin + len(code)):
        label = labels.get(place, label)
        profile[label] += spent[place]
    data_bytes = symbols["keepers"] + len(keepers) - symbols["map_a"]
    ram_bytes = len(code) + data_bytes + symbols["ZERO_PAGE_BYTES"] + CALL_BYTES
    after = _unpack(grid, memory[symbols["map_a"] : symbols["map_b"]])
    return Run(after, profile.total(), len(code), ram_bytes, +profile, memory)


def _call(memory: bytearray, address: int) -> list[int]:
    """Run a subroutine, and return the cycles that were spent at each address."""
    processor = MPU(memory, address)
    processor.stPushWord((RETURN - 1) % MEMORY)
    spent = [0] * MEMORY
    while (place := processor.pc) != RETURN:
        processor.processorCycles = 0
        processor.step()
        spent[place] += processor.processorCycles
    return spent


def _pack(grid: Grid) -> bytes:
    bits, width = grid.cells.translate(_TO_BITS), grid.width
    rows = (
        bits[row : row + width].ljust(ROW_BYTES * 8, b"0") for row in range(0, len(bits), width)
    )
    return b"".join(int(row, 2).to_bytes(ROW_BYTES) for row in rows)


def _unpack(before: Grid, field: bytearray) -> Grid:
    after = before.copy()
    for index, cell in enumerate(before.cells):
        y, x = divmod(index, before.width)
        if field[y * ROW_BYTES + x // 8] << x % 8 & 0x80:
            after.cells[index] = OPEN
        elif cell == OPEN:
            after.cells[index] = FRESH
    return after


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("map", type=user_path, metavar="MAP", help="As for polder fill")
    stack = TABLE["stack_bytes"]
    parser.add_argument(
        "--stack-bytes",
        default=stack.default,
        metavar="N",
        help=f"No more than {MOST_SEEDS * SEED_BYTES} are used (default: {stack.default})",
    )
    parser.add_argument("--json", action="store_true", help="Print the map and figures as JSON")
    parser.add_argument("--profile", action="store_true", help="Add the cycles under each label")
    args = parser.parse_args(argv)
    try:
        stack_bytes = int(stack.read("stack_bytes", args.stack_bytes))
        run = claim(read_map(args.map), stack_bytes)
    except PolderError as error:
        print(f"m6502: {error}", file=sys.stderr)
        return 2
    rows = format_map(run.grid)
    figures = {"cycles": run.cycles, "code_bytes": run.code_bytes, "ram_bytes": run.ram_bytes}
    profile = dict(run.profile.most_common()) if args.profile else {}
    if args.json:
        print(json.dumps({"map": rows, **figures, **({"profile": profile} if profile else {})}))
    else:
        print(*rows, *(f"{name:14}{n:>10,}" for name, n in (figures | profile).items()), sep="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
