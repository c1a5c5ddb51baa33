"""Getting Pyxel's web runtime and Pyodide, for an offline export."""

import posixpath
import re
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from urllib.error import URLError
from urllib.request import urlopen

from ...system.files import MEGABYTE, PolderError, read_bytes, reason, user_path, write_all, zipped
from ...system.save_places import data_folder

Runtime = dict[str, bytes]  # by path
DownloadReport = Callable[[str, bool], None]  # words, and whether that file is done

PYXEL_CDN = "https://cdn.jsdelivr.net/gh/kitao/pyxel@{version}/"
SCRIPT = "wasm/pyxel.js"
PYODIDE_FOLDER = "node_modules/pyodide/"  # in a runtime that the user names
PYODIDE_FILES = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
MOST_BYTES, PIECE, PATIENCE = 64 * MEGABYTE, MEGABYTE // 4, 30  # the last in seconds
# How each kind of file begins. A hotel's log-in page answers in place of any of them.
BEGINNINGS = {".whl": b"PK", ".zip": b"PK", ".wasm": b"\0asm", ".png": b"\x89PNG", ".json": b"{"}

_PYODIDE_URL = re.compile(r'(?<=PYODIDE_URL = )"([^"]*/v([\d.]+)/[^"]*)pyodide\.js"')
_NAMED_FILE = re.compile(
    r"""["`}]((?:\.\./docs/)?(?:images/)?[\w.-]+\.(?:whl|png|ico|css|py))["`]"""
)
_ADDRESS = re.compile("https?://", re.IGNORECASE)


def load_runtime(source: str = "", progress: DownloadReport = lambda words, done: None) -> Runtime:
    """From a folder, an address or the CDN. A download is kept, once it is whole."""
    if source and not _ADDRESS.match(source):
        folder = user_path(source)
        return _gather(lambda path: read_bytes(folder / path, MOST_BYTES), "", PYODIDE_FOLDER)
    import pyxel

    base = source.rstrip("/") + "/" if source else PYXEL_CDN.format(version=pyxel.VERSION)
    key = zlib.crc32(ascii((base, pyxel.VERSION)).encode())
    cache = data_folder() / f"runtime-{key:08x}.zip"
    with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(cache) as kept:
        return {path: kept.read(path) for path in kept.namelist()}
    pyodide = base + PYODIDE_FOLDER if source else None
    runtime = _gather(lambda address: _download(address, progress), base, pyodide)
    with suppress(OSError):  # the export can do without it
        write_all(cache.parent, {cache.name: zipped(runtime)})
    return runtime


def _gather(read: Callable[[str], bytes], pyxel: str, pyodide: str | None) -> Runtime:
    """Pyxel's script names the rest, and where Pyodide is if that is not given."""

    def checked(place: str) -> bytes:
        data = read(place)
        begins = BEGINNINGS.get(Path(place).suffix, b"")
        if not data or not data.startswith(begins) or data.lstrip().startswith(b"<"):
            raise PolderError(f"{place}: this is not the runtime's file")
        return data

    script = checked(pyxel + SCRIPT).decode(errors="replace")
    if not (named := _PYODIDE_URL.search(script)):
        raise PolderError(f"{pyxel}{SCRIPT}: this is not Pyxel's script")
    pyodide, version = pyodide or named[1], named[2]
    loader = checked(pyodide + "pyodide.js")
    if f'"{version}"'.encode() not in loader:
        raise PolderError(f"{pyodide}: this Pyxel needs Pyodide {version}")
    folder = f"pyodide-v{version}/"  # the script reads the version from this name
    script = _PYODIDE_URL.sub(
        f'new URL("../{folder}pyodide.js", document.currentScript.src).href', script
    )
    runtime = {SCRIPT: script.encode(), folder + "pyodide.js": loader}
    for name in sorted({*_NAMED_FILE.findall(script)}):
        path = posixpath.normpath(f"wasm/{name}")
        runtime[path] = checked(pyxel + path)
    core = "pyodide.asm.mjs" if b"pyodide.asm.mjs" in loader else "pyodide.asm.js"
    return runtime | {folder + name: checked(pyodide + name) for name in (core, *PYODIDE_FILES)}


def _download(address: str, progress: DownloadReport) -> bytes:
    data, name = bytearray(), posixpath.basename(address)
    try:
        with urlopen(address, timeout=PATIENCE) as response:
            while len(data) <= MOST_BYTES and (piece := response.read(PIECE)):
                data += piece
                progress(f"{name}: {len(data) // 1000} KB", False)
            if len(data) > MOST_BYTES or response.length:
                raise OSError("it is too large" if len(data) > MOST_BYTES else "it was cut short")
    except (OSError, HTTPException, ValueError) as error:
        cause = error.reason if type(error) is URLError else reason(error)
        raise PolderError(
            f"{address}: cannot be downloaded: {cause}. --runtime can name a folder instead"
        ) from error
    progress(f"{name}: {len(data) // 1000} KB", True)
    return bytes(data)
