"""The offline export: a folder that holds its runtime, and that a phone can install."""

import hashlib
import json
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from ...palette.png import to_png
from ...system.files import write_all, zipped
from .cover import COVER
from .dressing import Icon, dress, page_part
from .licences import web_licences
from .runtime import SCRIPT, Runtime

FOLDER, WORKER = "polder-offline", "worker.js"
ICON_SIZES = 192, 512  # that a phone asks for
SEA = 0x2B74AE
NOT_SERVED = (
    "This game could not load its files. Open it from a web server, not as a file, "
    "and be online the first time."
)
HEAD = """\
<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="icon-{icon_size}.png">
<script type="importmap">{import_map}</script>
<script>({install})("{worker}");</script>
"""
_CDN_SCRIPT = re.compile(r'(?<=<script src=")https://[^"]*')
_RUNTIME_FOLDER = re.compile("runtime-[0-9a-f]{12}")


def write_offline(
    out: Path, page: str, title: str, icon: Icon, runtime: Runtime, tags: str, cover: bytes
) -> list[Path]:
    """The page and its worker are written last, so the last export works until this one does."""
    own = f"runtime-{_digest(runtime)}"
    # A browser runs a module only if it is served as JavaScript, and nginx has no type for .mjs.
    renamed = {path: f"{path}.js" for path in runtime if path.endswith(".mjs")}
    imports = {f"./{own}/{path}": f"./{own}/{name}" for path, name in renamed.items()}
    head = tags + HEAD.format(
        icon_size=ICON_SIZES[0],
        import_map=json.dumps({"imports": imports}),
        install=page_part("install.js"),
        worker=WORKER,
    )
    page = dress(_CDN_SCRIPT.sub(f"{own}/{SCRIPT}", page, 1), title, icon, NOT_SERVED, head)
    files = {f"{own}/{renamed.get(path, path)}": data for path, data in runtime.items()}
    files |= {f"icon-{size}.png": _png(icon, size) for size in ICON_SIZES}
    files[COVER] = cover
    files["manifest.json"] = _manifest(title).encode()
    files["LICENCES.txt"] = web_licences(runtime).encode()
    files["index.html"] = page.encode()
    worker = page_part(WORKER)
    files[WORKER] = f'({worker})("{_digest(files)}", {json.dumps([*files])});\n'.encode()

    folder = out / FOLDER
    write_all(folder, files)
    for old in folder.iterdir():
        if _RUNTIME_FOLDER.fullmatch(old.name) and old.name != own:
            shutil.rmtree(old)
    return [folder, *write_all(out, {f"{FOLDER}.zip": zipped(files)})]


def _digest(files: Mapping[str, bytes]) -> str:
    return hashlib.sha256(b"".join(files.values())).hexdigest()[:12]


def _manifest(title: str) -> str:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in ICON_SIZES
    ]
    looks = {"display": "fullscreen", "background_color": "#14182e", "icons": icons}
    return json.dumps({"name": title, "start_url": "index.html", **looks})


def _png(icon: Icon, size: int) -> bytes:
    """With a margin of sea, which a phone may round off."""

    def at(x: int, y: int) -> bytes:
        column, row = (x - size // 2) // scale + across // 2, (y - size // 2) // scale + down // 2
        colour = icon[row][column] if 0 <= column < across and 0 <= row < down else None
        return (SEA if colour is None else colour).to_bytes(3)

    across, down = len(icon[0]), len(icon)
    scale = size * 3 // 4 // max(across, down)
    return to_png([b"".join(at(x, y) for x in range(size)) for y in range(size)])
