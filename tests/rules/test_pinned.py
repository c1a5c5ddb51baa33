"""Play changes only on purpose, and is the same on the Python that the web page loads."""

import json

import pytest
from pinned_games import STORED, results
from support import ROOT, need, need_variable

NODE_SCRIPT = """
const [pyodideFolder, root] = process.argv.slice(1);
const { loadPyodide } = require(pyodideFolder);
loadPyodide().then((pyodide) => {
  pyodide.mountNodeFS("/project", root);
  console.log(pyodide.runPython(`
import json, sys
sys.dont_write_bytecode = True
sys.path += ["/project", "/project/tests", "/project/tools"]
from pinned_games import results
sys.platform + " " + json.dumps(results())
`));
});
"""


@pytest.mark.slow
def test_games_and_seas_are_as_stored():
    assert results() == json.loads(STORED.read_text("utf-8"))


@pytest.mark.slow
def test_they_are_the_same_under_pyodide(python):
    folder = need_variable("POLDER_PYODIDE", "the folder of npm's pyodide package")
    need("node")
    platform, found = python("-e", NODE_SCRIPT, folder, ROOT, executable="node").split(" ", 1)
    assert (platform, json.loads(found)) == ("emscripten", json.loads(STORED.read_text("utf-8")))
