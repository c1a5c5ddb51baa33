"""Build a folder that plays with no Python, for the system that this runs on, and pack it.

python tools/executable.py [--out DIR]
"""

import argparse
import platform
import shutil
import sys
import tempfile
from pathlib import Path

import PyInstaller.__main__
import pyxel

from game import __version__
from game.shell.export.licences import licences

ROOT = Path(__file__).resolve().parents[1]
START = "import sys\n\nfrom game.cli import main\n\nsys.exit(main())\n"
SYSTEMS = {"win32": "windows", "darwin": "macos"}


def data_files() -> dict[Path, Path]:
    """Each file, and its folder in the build. The game's source is there for `polder export`."""
    sources = (path for kind in ("py", "js") for path in (ROOT / "game").rglob(f"*.{kind}"))
    files = {path: path.parent.relative_to(ROOT) for path in sources}
    files |= {ROOT / name: Path("game") for name in ("resources.pyxres", "resources.pyxpal")}
    files[ROOT / "LICENSE"] = Path("game")
    return files | {Path(pyxel.__file__).with_name("LICENSE"): Path("pyxel")}


def build(out: Path) -> list[Path]:
    """It keeps its console, since a link that is shared is printed there."""
    with tempfile.TemporaryDirectory() as scratch:
        script = Path(scratch, "polder.py")
        script.write_text(START, encoding="utf-8")
        flags = ["--noconfirm", "--log-level=WARN", f"--paths={ROOT}"]
        flags += [f"--{kind}path={scratch}" for kind in ("work", "spec")]
        flags += [f"--add-data={path}:{folder}" for path, folder in data_files().items()]
        # On Linux, Pyxel loads SDL by its path, which PyInstaller cannot see.
        libraries = Path(pyxel.__file__).with_name("libs").glob("*")
        flags += [f"--add-binary={path}:pyxel/libs" for path in libraries]
        PyInstaller.__main__.run([*flags, f"--distpath={scratch}/made", str(script)])

        system = SYSTEMS.get(sys.platform, sys.platform)
        folder = out / f"polder-{__version__}-{system}-{platform.machine().lower()}"
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(Path(scratch, "made", "polder"), folder, symlinks=True)
    (folder / "LICENCES.txt").write_text(licences(), encoding="utf-8")
    kind = "zip" if sys.platform == "win32" else "gztar"  # a zip would lose links and modes
    return [folder, Path(shutil.make_archive(str(folder), kind, out, folder.name))]


def main() -> None:
    parser = argparse.ArgumentParser(description="Build a folder that plays with no Python.")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR")
    for path in build(parser.parse_args().out.absolute()):
        print(f"wrote {path}")


if __name__ == "__main__":
    main()
