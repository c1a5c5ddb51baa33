"""The rules give the same game on the Python that the web page loads."""

import json

from scripted_game import final_states
from support import ROOT, need, need_variable

NODE_SCRIPT = """
const [pyodideFolder, root] = process.argv.slice(1);
const { loadPyodide } = require(pyodideFolder);
loadPyodide().then((pyodide) => {
  pyodide.mountNodeFS("/project", root);
  console.log(pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path += ["/project", "/project/tests"]
from scripted_game import final_states
sys.platform + " " + final_states()
`));
});
"""


def test_a_scripted_game_ends_the_same_under_pyodide(python):
    folder = need_variable("POLDER_PYODIDE", "the folder of npm's pyodide package")
    need("node")
    platform, states = python("-e", NODE_SCRIPT, folder, ROOT, executable="node").split(" ", 1)
    assert platform == "emscripten"
    assert json.loads(states) == json.loads(final_states())
    assert all(state[1]["score"] > 0 for state in json.loads(states))
