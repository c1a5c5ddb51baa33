"""Run the quick tests on Windows's Python, under Wine. It sets that up on first use.

python tools/wine.py [pytest's arguments]

It needs wine, binutils and micromamba, on x86-64 Linux.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDER = Path.home() / ".cache/polder-wine"  # not in the project: Wine links to the whole disk
PYTHON = FOLDER / "python"
VERSION = "3.11"  # later ones copy files by a call that Wine 8 lacks
PACKAGES = ["pytest", "colorama", "pillow", "playwright", "py65", "tqdm"]
PACKAGES += ["numpy<2", "opencv-python-headless<4.11", "scipy<1.14"]  # NumPy 2 dies in Wine 8
# Wine 8 lacks this library, from which Rust's programs get their random numbers.
MISSING_LIBRARY = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n"


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def set_up() -> None:
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    stamp, wanted = FOLDER / "stamp", project + str([VERSION, PACKAGES])
    if stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return
    shutil.rmtree(PYTHON, ignore_errors=True)
    create = "micromamba", "create", "-qy", "-c", "conda-forge", "--platform", "win-64"
    run(*create, "-p", PYTHON, f"python={VERSION}")
    install = "-m", "pip", "install", "--quiet", "--target", PYTHON / "Lib/site-packages"
    wheels = "--platform", "win_amd64", "--python-version", VERSION, "--only-binary", ":all:"
    needs = tomllib.loads(project)["project"]["dependencies"]
    run(sys.executable, *install, *wheels, *needs, *PACKAGES)
    exports = FOLDER / "missing.def"
    exports.write_text(MISSING_LIBRARY, encoding="utf-8")
    run("ld", "-m", "i386pep", "--shared", "-e0", exports, "-o", PYTHON / "bcryptprimitives.dll")
    stamp.write_text(wanted, encoding="utf-8")


def main() -> None:
    if missing := [name for name in ("wine", "ld", "micromamba") if not shutil.which(name)]:
        sys.exit(f"{', '.join(missing)}: not installed.\n\n{__doc__}")
    try:
        set_up()
    except subprocess.CalledProcessError:
        sys.exit("The set-up failed; the reason is above.")
    (PYTHON / "Lib/site-packages/polder.pth").write_text(f"Z:{ROOT}", encoding="utf-8")
    variables = {"WINEPREFIX": str(FOLDER / "prefix"), "WINEDEBUG": "-all"}
    variables["WINEDLLOVERRIDES"] = "winedbg.exe=d"  # or a crash would wait in the debugger
    variables["WINEPATH"] = f"Z:{PYTHON / 'Library/bin'}"
    command = ["wine", str(PYTHON / "python.exe"), "-m", "pytest", "-m", "not slow", *sys.argv[1:]]
    pipe = subprocess.PIPE  # Python under Wine cannot start on a file, or on some terminals
    with subprocess.Popen(
        command,
        cwd=ROOT,
        env=os.environ | variables,
        stdin=pipe,
        stdout=pipe,
        stderr=subprocess.STDOUT,
    ) as tests:
        assert tests.stdout
        while piece := os.read(tests.stdout.fileno(), 4096):
            sys.stdout.buffer.write(piece)
            sys.stdout.flush()
    sys.exit(tests.returncode)


if __name__ == "__main__":
    main()
