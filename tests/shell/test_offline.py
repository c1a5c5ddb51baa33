"""The offline export, from a small made-up runtime. test_browser_hosts.py runs it on a real one."""

import io
import json
import re
import zipfile

import pytest
from PIL import Image
from server import serving

from game.shell.export import runtime as runtimes
from game.system.save_places import data_folder

SCRIPT = """const PYODIDE_URL = "{}pyodide/v1.2.3/full/pyodide.js";
const WHEEL_PATH = "pyxel-1.whl", LOGO_PATH = "images/logo.png", style = `${{dir}}pyxel.css`;
"""


def wheel_of(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as wheel:
        for name, text in files.items():
            wheel.writestr(name, text)
    return data.getvalue()


PYXEL = {"pyxel-1.whl": wheel_of({}), "images/logo.png": b"\x89PNG", "pyxel.css": b"a {}"}
PYODIDE = {
    "pyodide.js": b'"1.2.3" pyodide.asm.mjs',
    "pyodide.asm.mjs": b"0",
    "pyodide.asm.wasm": b"\0asm",
    "python_stdlib.zip": b"PK",
    "pyodide-lock.json": b"{}",
}


def put(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def server(tmp_path, monkeypatch):
    """It stands for the CDN too."""
    with serving(tmp_path / "runtime") as server:
        script = SCRIPT.format(server.address).encode()
        put(tmp_path / "runtime/wasm", PYXEL | {"pyxel.js": script})
        for folder in ("node_modules/pyodide", "pyodide/v1.2.3/full"):
            put(tmp_path / "runtime" / folder, PYODIDE)
        monkeypatch.setattr(runtimes, "PYXEL_CDN", server.address)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.chdir(tmp_path)
        yield server


def test_the_folder_and_the_zip_hold_everything(polder, server, tmp_path):
    title = 'Zoë\'s "</script>"'
    assert polder("export", "--offline", "--runtime", "runtime", "--title", title)[0] == 0
    files = contents(tmp_path / "dist/polder-offline")
    with zipfile.ZipFile("dist/polder-offline.zip") as bundle:
        assert {name: bundle.read(name) for name in bundle.namelist()} == files
    shipped = {name.split("/")[-1].replace(".mjs.js", ".mjs") for name in files}
    assert {*PYODIDE, "pyxel-1.whl", "logo.png"} < shipped
    assert all(f'"{name}"'.encode() in files["worker.js"] for name in files.keys() - {"worker.js"})
    for host in (b"https://", server.address.encode()):
        assert [name for name in files if host in files[name]] in ([], ["LICENCES.txt"])
    terms = files["LICENCES.txt"].decode()
    assert all(words in terms for words in ("Takashi Kitao", "Mozilla Public", "PSF", "Polder"))
    manifest = json.loads(files["manifest.json"])
    assert (manifest["name"], server.asked) == (title, [])
    for icon in manifest["icons"]:
        with Image.open(tmp_path / "dist/polder-offline" / icon["src"]) as picture:
            assert (icon["sizes"], len(picture.getcolors()) > 3) == ("%dx%d" % picture.size, True)  # noqa: UP031


def test_a_module_is_shipped_under_a_name_that_any_server_has_a_type_for(polder, server, tmp_path):
    polder("export", "--runtime", "runtime")
    files = contents(tmp_path / "dist/polder-offline")
    import_map = re.search(rb'<script type="importmap">(.*?)</script>', files["index.html"])[1]
    ((asked, given),) = json.loads(import_map)["imports"].items()
    assert (asked.endswith("/pyodide.asm.mjs"), given.endswith(".js")) == (True, True)
    assert files[given.removeprefix("./")] == PYODIDE["pyodide.asm.mjs"]


def test_the_licences_list_the_parts_of_the_wheel_that_is_shipped(polder, server, tmp_path):
    def terms():
        assert polder("export", "--runtime", "runtime")[0] == 0
        return (tmp_path / "dist/polder-offline/LICENCES.txt").read_text("utf-8")

    installed = terms()  # since this wheel has no bill of materials
    for licence, part in (
        ("MPL-2.0", "symphonia"),
        ("BSD-3-Clause", "exr"),
        ("Apache-2.0", "hound"),
    ):
        assert re.search(rf"\n{licence}\n(  .*\n)*  {part} .*https://", installed)
    reed = {"name": "reed", "version": "1.0", "author": "Zoë <z@example.org>"}
    reed["licenses"] = [{"license": {"id": "ISC"}}]
    sbom = {
        "metadata": {"component": {"name": "pyxel", "version": "1"}},
        "components": [reed, {"name": "a-build-tool", "version": "2", "scope": "excluded"}],
    }
    wheel = wheel_of({"pyxel-1.dist-info/sboms/parts.json": json.dumps(sbom)})
    put(tmp_path / "runtime/wasm", {"pyxel-1.whl": wheel})
    own = terms()
    assert "\nISC\n  reed 1.0, by Zoë\n" in own
    assert ("symphonia" in own, "a-build-tool" in own) == (False, False)


@pytest.mark.parametrize("named", [False, True])
def test_it_is_downloaded_once_with_progress(polder, server, named):
    flags = ("--runtime", server.address) if named else ()
    assert "pyodide.asm.wasm: 0 KB\n" in polder("export", "--offline", *flags)[2]
    asked = len(server.asked)
    assert (polder("export", "--offline", *flags)[::2], len(server.asked)) == ((0, ""), asked)
    (cache,) = data_folder().glob("runtime-*")
    cache.write_bytes(cache.read_bytes()[:100])
    assert (polder("export", "--offline", *flags)[0], len(server.asked)) == (0, 2 * asked)


@pytest.mark.parametrize(
    "fault", ["down", "cut short", "404", "not the runtime's", "needs Pyodide"]
)
def test_a_failed_download_leaves_the_last_export_whole(polder, server, tmp_path, fault):
    polder("export", "--runtime", "runtime")
    before, pyodide = contents(tmp_path / "dist"), tmp_path / "runtime/pyodide/v1.2.3/full"
    server.down, server.cut = fault == "down", ".wasm" * (fault == "cut short")
    if fault == "404":
        (pyodide / "pyodide-lock.json").unlink()
    elif fault == "not the runtime's":
        put(pyodide, {"pyodide.asm.mjs": b"<html>Please log in"})
    elif fault == "needs Pyodide":
        put(pyodide, {"pyodide.js": b'"4.5.6"'})
    status, _, err = polder("export", "--offline", "--lives", 9)
    assert (status, fault in err.splitlines()[-1]) == (2, True)
    assert (contents(tmp_path / "dist"), [*data_folder().glob("runtime-*")]) == (before, [])


def test_a_new_runtime_replaces_the_old_and_spares_the_users_files(polder, server, tmp_path):
    folder = tmp_path / "dist/polder-offline"
    polder("export", "--runtime", "runtime")
    old = contents(folder)
    put(folder, {"CNAME": b"mine"})
    put(tmp_path / "runtime/wasm", {"pyxel.css": b"b {}"})
    polder("export", "--runtime", "runtime")
    new = contents(folder)
    assert (len(new), new["CNAME"]) == (len(old) + 1, b"mine")
    assert new["worker.js"] != old["worker.js"]


def test_mistakes_are_named(refused, server, tmp_path):
    put(tmp_path / "runtime/wasm", {"pyxel-1.whl": b"PK, and no more"})
    assert "wheel is damaged" in refused("export", "--runtime", "runtime")
    assert "pyxel.js: cannot be read" in refused("export", "--offline", "--runtime", "nowhere")
    assert "address must be" in refused("export", "--address", "javascript:alert(1)")
    assert "--offline goes after" in refused("--offline", "export")
