"""Build a folder that plays with no Python, for the system that this runs on, and pack it.

python tools/executable.py [--out DIR]
"""

import argparse
import os
import platform
import re
import shutil
import sys
import tempfile
from pathlib import Path

import PyInstaller.__main__
import pyxel

from game import __version__
from game.shell.export.licences import installed_sboms, licences

ROOT = Path(__file__).resolve().parents[1]
START = "import sys\n\nfrom game.cli import main\n\nsys.exit(main())\n"
SYSTEMS = {"win32": "windows", "darwin": "macos"}

LIBRARY = re.compile(r".*\.(dll|dylib|so(\.\d+)*)", re.IGNORECASE)
# Python's, Pyxel's and SDL's own files, whose terms have sections of their own.
CREDITED = re.compile(r"(lib)?(python|sdl2)|pyxel|.*\.cpython-", re.IGNORECASE)
# The libraries that PyInstaller may take from the system, by how their files' names begin.
TERMS = {
    "libssl|libcrypto": "OpenSSL, Apache-2.0, https://www.openssl.org",
    "libbz2": "bzip2, bzip2-1.0.6, https://sourceware.org/bzip2/",
    "libexpat": "Expat, MIT, https://libexpat.github.io",
    "libffi": "libffi, MIT, https://sourceware.org/libffi/",
    "libgcc_s": "GCC's runtime, GPL-3.0-or-later WITH GCC-exception-3.1, https://gcc.gnu.org",
    "liblzma": "XZ Utils, 0BSD (public domain before 5.6), https://tukaani.org/xz/",
    "libmpdec": "mpdecimal, BSD-2-Clause, https://www.bytereef.org/mpdecimal/",
    "libuuid": "util-linux's libuuid, BSD-3-Clause, https://github.com/util-linux/util-linux",
    r"libz\.|zlib": "zlib, Zlib, https://zlib.net",
    "libzstd": "Zstandard, BSD-3-Clause, https://facebook.github.io/zstd/",
    "vcruntime|ucrtbase|api-ms-win": "Microsoft's C runtime, under its terms for redistribution",
}
LIBRARIES = """\
Each is given with its project, its licence and its source.
Each licence's text is at https://spdx.org/licenses/ under the name given here.

"""
PYINSTALLER = """\
The program that starts Polder is PyInstaller's bootloader, under the GPL 2.0 or later,
with an exception that lets it go with any program: https://pyinstaller.org/en/stable/license.html
"""


def data_files() -> dict[Path, Path]:
    """Each file, and its folder in the build. The game's source is there for `polder export`."""
    found = (path for path in (ROOT / "game").rglob("*") if path.is_file())
    sources = (path for path in found if "__pycache__" not in path.parts)
    files = {path: path.parent.relative_to(ROOT) for path in sources}
    files |= {ROOT / name: Path("game") for name in ("resources.pyxres", "resources.pyxpal")}
    files[ROOT / "LICENSE"] = Path("game")
    pyxels = Path(pyxel.__file__).parent
    files |= dict.fromkeys(pyxels.glob("editor/assets/*"), Path("pyxel/editor/assets"))
    return files | {pyxels / "LICENSE": Path("pyxel")}


def libraries_in(folder: Path) -> str:
    """No download is made with a library whose terms are unknown."""
    names = {path.name for path in folder.rglob("*") if LIBRARY.fullmatch(path.name)}
    lines = []
    for name in sorted(name for name in names if not CREDITED.match(name)):
        known = [terms for start, terms in TERMS.items() if re.match(start, name, re.IGNORECASE)]
        if not known:
            sys.exit(f"{name} would be in the download. Add its licence to TERMS in {__file__}")
        lines.append(f"{name}: {known[0]}\n")
    return LIBRARIES + "".join(lines)


def build(out: Path) -> list[Path]:
    """It keeps its console, since a link that is shared is printed there."""
    with tempfile.TemporaryDirectory() as scratch:
        script = Path(scratch, "polder.py")
        script.write_text(START, encoding="utf-8")
        flags = ["--noconfirm", "--log-level=WARN", f"--paths={ROOT}"]
        flags += ["--copy-metadata=pyxel"]  # an offline export reads its bill of materials
        flags += [f"--{kind}path={scratch}" for kind in ("work", "spec")]
        flags += [f"--add-data={path}:{folder}" for path, folder in data_files().items()]
        # On Linux, Pyxel prefers the system's SDL to its own. PyInstaller would pack the builder's,
        # with every library that it links to, unless it finds Pyxel's first.
        search = str(Path(pyxel.__file__).with_name("libs")), os.environ.get("LD_LIBRARY_PATH")
        os.environ["LD_LIBRARY_PATH"] = os.pathsep.join(filter(None, search))
        PyInstaller.__main__.run([*flags, f"--distpath={scratch}/made", str(script)])
        made = Path(scratch, "made", "polder")
        others = {"Other libraries": libraries_in(made), "PyInstaller": PYINSTALLER}
        (made / "LICENCES.txt").write_text(licences(others, installed_sboms()), encoding="utf-8")

        system = SYSTEMS.get(sys.platform, sys.platform)
        folder = out / f"polder-{__version__}-{system}-{platform.machine().lower()}"
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(made, folder, symlinks=True)
    kind = "zip" if sys.platform == "win32" else "gztar"  # a zip would lose links and modes
    return [folder, Path(shutil.make_archive(str(folder), kind, out, folder.name))]


def main() -> None:
    parser = argparse.ArgumentParser(description="Build a folder that plays with no Python.")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR")
    for path in build(parser.parse_args().out.absolute()):
        print(f"wrote {path}")


if __name__ == "__main__":
    main()
