"""The terms that must travel with a copy of Polder that holds its own runtime."""

import sys
import sysconfig
from pathlib import Path

from ...resources.document import bundled

PYODIDE = """\
Pyodide is included unchanged, under the Mozilla Public License 2.0.
The licence: https://mozilla.org/MPL/2.0/
Its source: https://github.com/pyodide/pyodide
"""
SDL = "Pyxel uses SDL 2, under the zlib licence: https://www.libsdl.org/license.php\n"
PYTHON = "Python is under the PSF's licence: https://docs.python.org/3/license.html\n\n"


def licences(**others: str) -> str:
    """Pyxel's and Python's are the texts that came with them."""
    import pyxel

    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)  # the second on Windows
    python = [path for folder in folders for path in folder.glob("LICENSE*.txt")][:1]
    terms = {
        "Polder": _read(bundled("LICENSE")),
        "Pyxel": _read(Path(pyxel.__file__).with_name("LICENSE")),
        "SDL": SDL,
        **others,
        "Python": PYTHON + "".join(map(_read, python)),
    }
    return "\n".join(f"==== {name} ====\n\n{text}" for name, text in terms.items())


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
