"""The quick reader of resource files gives what TOML's own would."""

import tomllib
import zipfile

import pytest

from game.resources.document import MEMBER, art_file, read_document
from game.system.files import PolderError


def text_of(name):
    with zipfile.ZipFile(art_file(name)) as archive:
        return archive.read(MEMBER).decode()


def read(text, folder):
    with zipfile.ZipFile(folder / "art.pyxres", "w") as archive:
        archive.writestr(MEMBER, text)
    return read_document(folder / "art.pyxres")


@pytest.mark.parametrize("name", ["moor", "more_sounds"])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", ""),
        ("\n", "\r\n"),
        ("], [", "],\n  ["),
        (" = ", "="),
        ("= 256", "= 256 # a = b"),
        ("]]\n\n", "],\n]\n\n"),
        ("[[0]]", "[\n[0],\n]"),
    ],
)
def test_any_layout_reads_as_toml_does(tmp_path, name, old, new):
    text = text_of(name).replace(old, new)
    assert read(text, tmp_path) == tomllib.loads(text)


@pytest.mark.parametrize(
    "new", ["width = 256\nwidth = 256", "width = null", "width = ", "width = 256\n[[images]"]
)
def test_a_damaged_line_is_refused(tmp_path, new):
    with pytest.raises(PolderError, match="damaged"):
        read(text_of("moor").replace("width = 256", new, 1), tmp_path)
