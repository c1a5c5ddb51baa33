"""The manual's examples and tables agree with the product."""

import re
import shlex
import tomllib

import pytest
from support import ROOT

import game.fill
from game.settings.table import TABLE
from game.storage.save_format import from_json
from game.view.cast.tool_looks import TOOL_WORDS

PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md")]


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text("utf-8")


def block(name, language):
    return re.search(f"```{language}\n(.*?)```", page(name), re.DOTALL)[1]


def test_the_table_of_settings():
    for name, setting in TABLE.items():
        values, default = re.search(rf"\| `{name}` \|(.*?)\|(.*?)\|", page("tweaking")).groups()
        assert str(setting.default).lower() in default
        if setting.numbers:
            assert f"{setting.numbers[0]} to {setting.numbers[-1]}" in values
        assert all(f"`{word}`" in page("tweaking") for word in setting.words)


def test_the_table_of_tools():
    assert all(f"| {name} | {words} |" in page("expedition") for name, words in TOOL_WORDS.values())


def test_the_fill_examples(polder, python, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    _, writing, *commands = block("fill", "console").split("$ ")
    (tmp_path / "map.txt").write_text(shlex.split(writing)[1])
    for command, output in (example.split("\n", 1) for example in commands):
        assert polder(*command.split()[1:])[1] == output
    example = page("fill").split("## From Python")[1].split("```python")[1].split("```")[0]
    assert "Phase.DONE" in python("-c", example)
    assert all(f"`{name}`" in page("fill") for name in game.fill.__all__)


def test_the_saved_file_example():
    assert from_json(block("architecture", "json")).medals == {"Eel Bay": 3}


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_links_lead_to_a_file_and_a_heading():
    for path in PAGES:
        for name, anchor in re.findall(r"\]\((?!https)([^)#]*)#?([^)]*)", path.read_text("utf-8")):
            target = path.parent / name if name else path
            assert target.exists(), f"{path.name}: {name}"
            assert not anchor or anchor in anchors(target), f"{path.name}: {name}#{anchor}"


def test_every_file_that_the_manual_names_exists():
    for path in PAGES:
        if path.stem not in ("changelog", "adding"):  # these name past and future files too
            for name in re.findall(r"\b(?:game|tools|tests)/[\w/-]+\.\w+", path.read_text("utf-8")):
                assert (ROOT / name).exists(), f"{path.name}: {name}"


def test_the_architecture_lists_the_layers_in_order():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]
    layers = re.findall(r"\w+", " ".join(contracts["contracts"][0]["layers"]))
    table = page("architecture").split("\n## ")[0]
    listed = re.findall(r"`(\w+)(?:/|\.py)`", table.split("|---|---|")[1])
    assert ["__main__", *listed] == layers


@pytest.mark.slow
def test_every_flag_is_in_the_manual(python):
    manual = " ".join(path.read_text("utf-8") for path in PAGES)
    for command in ("fill", "export", "settings", "palette", "coast", "save"):
        flags = re.findall(r"^  (--[a-z-]+)", python("-m", "game", command, "--help"), re.MULTILINE)
        assert flags
        for flag in flags:
            assert flag in manual or flag[2:].replace("-", "_") in TABLE, f"{command} {flag}"
