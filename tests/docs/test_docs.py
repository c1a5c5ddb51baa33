"""The manual's examples and tables agree with the product."""

import re
import shlex

from support import ROOT

import game.fill
from game.settings.table import TABLE
from game.storage.save_format import from_json
from game.view.cast.tool_looks import TOOL_WORDS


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
    assert "Phase.DONE" in python("-c", block("fill", "python"))
    assert all(f"`{name}`" in page("fill") for name in game.fill.__all__)


def test_the_saved_file_example():
    assert from_json(block("architecture", "json")).medals == {"Eel Bay": 3}


def test_links_lead_somewhere():
    for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!https)([^)#]+)", path.read_text("utf-8")):
            assert (path.parent / target).exists(), f"{path.name}: {target}"
