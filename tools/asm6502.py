"""Labels and constants for py65's assembler, which takes one instruction at a time.

It reads a small part of ca65's syntax: `name = value`, `label:`, `@local:`, `.org`, `.byte`,
and `.if .defined(NAME)` with `.elseif`, `.else` and `.endif`, which cannot be nested.
"""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from py65.assembler import Assembler
from py65.devices.mpu6502 import MPU

LINE = re.compile(r"(?:(@?\w+):)?\s*(\S*)\s*(.*)")
OPERAND = re.compile(r"([#(]?)(.*?)(\)?(?:,[xy])?\)?)")
CONDITION = re.compile(r"\.(?:else)?if \.defined\((\w+)\)|\.else")
NAME = re.compile(r"\$[0-9A-F]+|@?[A-Za-z_]\w*")


class Program(NamedTuple):
    origin: int
    code: bytes
    symbols: dict[str, int]


def assemble(source: str, **constants: int) -> Program:
    """`constants` replace those of the same names in the source, and count as defined."""
    return _one_pass(source, constants, _one_pass(source, constants, None).symbols)


def _one_pass(source: str, constants: dict[str, int], labels: dict[str, int] | None) -> Program:
    """The first pass has no `labels`, and takes any name that lies ahead for the present place."""
    assembler, symbols = Assembler(MPU()), dict(labels or {})
    origin, code, scope = 0, bytearray(), ""

    def look_up(match: re.Match[str]) -> str:
        name = scope + match[0] if match[0].startswith("@") else match[0]
        if name.startswith("$"):
            return str(int(name[1:], 16))
        return str(symbols[name] if labels else symbols.get(name, origin + len(code)))

    def value(expression: str) -> int:
        arithmetic = NAME.sub(look_up, expression.lstrip("<>")).replace("/", "//")
        number: int = eval(arithmetic)  # only digits and signs are left
        return {"<": number & 0xFF, ">": number >> 8}.get(expression[0], number)

    for line in _chosen_lines(source, constants):
        label, word, rest = LINE.findall(line)[0]
        if label.startswith("@"):
            symbols[scope + label] = origin + len(code)
        elif label:
            scope, symbols[label] = label, origin + len(code)
        if rest.startswith("="):
            symbols[word] = constants.get(word, value(rest[1:].strip()))
        elif word == ".org":
            origin = value(rest)
        elif word == ".byte":
            code += bytes(value(item.strip()) for item in rest.split(","))
        elif word:
            if rest not in ("", "a") and (operand := OPERAND.fullmatch(rest)):
                rest = f"{operand[1]}${value(operand[2]):x}{operand[3]}"
            place = origin + len(code)
            code += bytes(assembler.assemble(f"{word} {rest}", place))
            if _is_branch(code[place - origin]) and not -128 <= int(rest[1:], 16) - place - 2 < 128:
                raise ValueError(f"the branch is too far: {line}")
    return Program(origin, bytes(code), symbols)


def _chosen_lines(source: str, defined: Container[str]) -> Iterator[str]:
    """The lines without their comments, and of each `.if` only the branch that applies."""
    keeping, chosen = True, False
    for whole in source.splitlines():
        line = whole.partition(";")[0].strip()
        if condition := CONDITION.fullmatch(line):
            keeping = not chosen and (line == ".else" or condition[1] in defined)
            chosen = chosen or keeping
        elif line == ".endif":
            keeping, chosen = True, False
        elif keeping:
            yield line


def _is_branch(opcode: int) -> bool:
    return bool(MPU.disassemble[opcode][1] == "rel")
