"""A class's name means one thing in all of game/."""

import ast
import re
from collections import defaultdict

from support import ROOT

CAMEL_CASE = re.compile(r"^[A-Z][a-z]\w*")


def type_names(source):
    """The public classes of a module, and its type aliases, such as `Point = tuple[int, int]`."""
    for node in ast.parse(source).body:
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
            yield node.name
        elif isinstance(node, ast.Assign) and isinstance(target := node.targets[0], ast.Name):
            yield from CAMEL_CASE.findall(target.id)


def test_no_two_modules_define_the_same_type_name():
    modules = defaultdict(list)
    for path in sorted((ROOT / "game").rglob("*.py")):
        for name in type_names(path.read_text("utf-8")):
            modules[name].append(path.relative_to(ROOT).as_posix())
    assert modules["World"] == ["game/rules/world.py"]
    assert {name: paths for name, paths in modules.items() if len(paths) > 1} == {}
