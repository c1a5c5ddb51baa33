"""The terms that must travel with a copy of Polder that holds its own runtime."""

import importlib.metadata
import io
import json
import re
import sys
import sysconfig
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ...resources.document import bundled
from ...system.files import PolderError
from .runtime import Runtime

PYODIDE = """\
Pyodide is included unchanged, under the Mozilla Public License 2.0.
The licence: https://mozilla.org/MPL/2.0/
Its source: https://github.com/pyodide/pyodide
"""
SDL = "Pyxel uses SDL 2, under the zlib licence: https://www.libsdl.org/license.php\n"
PYTHON = "Python is under the PSF's licence: https://docs.python.org/3/license.html\n\n"
PARTS = """\
These are the parts of {name} {version}, by licence, as its bill of materials lists them.
Each licence's text is at https://spdx.org/licenses/ under the name given here.
Each part's source, with its copyright notices, is at the address beside it.
"""
_SBOM = re.compile(r"[^/]+\.dist-info/sboms/[^/]+\.json")  # a bill of materials, in a wheel


def web_licences(runtime: Runtime) -> str:
    """A wheel that has no bill of materials is given the installed Pyxel's."""
    sboms: list[bytes] = []
    for path in (path for path in runtime if path.endswith(".whl")):
        try:
            with zipfile.ZipFile(io.BytesIO(runtime[path])) as wheel:
                sboms += map(wheel.read, filter(_SBOM.fullmatch, wheel.namelist()))
        except zipfile.BadZipFile as error:
            raise PolderError(f"{path}: the runtime's wheel is damaged") from error
    return licences({"Pyodide": PYODIDE}, sboms or installed_sboms())


def installed_sboms() -> list[bytes]:
    files = importlib.metadata.files("pyxel") or []
    return [path.read_binary() for path in files if _SBOM.fullmatch(path.as_posix())]


def licences(others: Mapping[str, str], sboms: Iterable[bytes]) -> str:
    """Pyxel's and Python's are the texts that came with them."""
    import pyxel

    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)  # the second on Windows
    python = [path for folder in folders for path in folder.glob("LICENSE*.txt")][:1]
    terms = {
        "Polder": _read(bundled("LICENSE")),
        "Pyxel": _read(Path(pyxel.__file__).with_name("LICENSE")),
        "Pyxel's parts": "\n".join(_parts(json.loads(sbom)) for sbom in sboms),
        "SDL": SDL,
        **others,
        "Python": PYTHON + "".join(map(_read, python)),
    }
    return "\n".join(f"==== {name} ====\n\n{text}" for name, text in terms.items())


def _parts(sbom: dict[str, Any]) -> str:
    """From a CycloneDX document. Its excluded parts are tools that only build the rest."""
    by_licence = defaultdict(list)
    for part in sbom["components"]:
        if part.get("scope") != "excluded":
            by_licence[_licence_of(part)].append(_credit(part))
    lists = (f"\n{name}\n{''.join(by_licence[name])}" for name in sorted(by_licence))
    return PARTS.format_map(sbom["metadata"]["component"]) + "".join(lists)


def _licence_of(part: dict[str, Any]) -> str:
    names = (
        terms.get("expression") or terms["license"].get("id") or terms["license"]["name"]
        for terms in part.get("licenses", [])
    )
    return " AND ".join(names) or "No licence is stated"


def _credit(part: dict[str, Any]) -> str:
    links = {link["type"]: link["url"] for link in part.get("externalReferences", [])}
    authors = re.sub(r" *<[^>,]*>?", "", part.get("author", ""))  # without their mail addresses
    source = links.get("vcs") or links.get("website")
    words = f"{part['name']} {part['version']}", authors and f"by {authors}", source
    return f"  {', '.join(filter(None, words))}\n"


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
