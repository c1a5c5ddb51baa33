"""Play or test a fresh clone with nothing but Python. It sets up .venv on first use.

python tools/run.py play [polder's arguments]
python tools/run.py test [pytest's arguments]
"""

import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
# The module to run with its first arguments, and the extras that it needs.
JOBS = {"play": (["game"], ""), "test": (["pytest", "--numprocesses=auto"], "[dev]")}


def set_up(job: str) -> None:
    """Install in editable form, and again whenever the project moves or its needs change."""
    stamp, wanted = VENV / f"{job}.stamp", bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Setting up {VENV} ...", file=sys.stderr)
    venv.create(VENV, with_pip=True, symlinks=sys.platform != "win32")
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
    subprocess.run([PYTHON, *install, f".{JOBS[job][1]}"], cwd=ROOT, check=True)
    stamp.write_bytes(wanted)


def main() -> None:
    job, *arguments = sys.argv[1:] or [""]
    if job not in JOBS:
        sys.exit(__doc__)
    if sys.version_info < (3, 11):  # noqa: UP036 - this script runs before pip can say so
        sys.exit("Polder needs Python 3.11 or later.")
    try:
        set_up(job)
        folder = ROOT if job == "test" else None
        # Without -P, a game.py in the user's folder would be run in place of ours.
        sys.exit(subprocess.call([PYTHON, "-P", "-m", *JOBS[job][0], *arguments], cwd=folder))
    except subprocess.CalledProcessError:
        sys.exit("The set-up failed; the reason is above.")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
