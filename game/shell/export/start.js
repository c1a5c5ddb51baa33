// Takes the place of the page's call to launchPyxel. Pyxel would unpack and compile the game only
// after the player's click. This does it as the last step of loading, so that the click starts it.
({name, base64, gamepad}) => {
  // Pyxel's restart (Alt+R) empties /tmp and forgets the modules there, so the script unpacks too.
  // No dropped file can take the folder's place, since Pyxel leaves no space in their names.
  const FOLDER = "/tmp/the app";
  // Files are slow in a browser, so the modules stay in the zip and only the data is unpacked.
  const UNPACK = `
import gc, inspect, runpy, sys, types, zipfile
from importlib.machinery import SourceFileLoader
from importlib.util import spec_from_file_location

def unpack():
    app = zipfile.ZipFile("/${name}")
    modules = {name for name in app.namelist() if "/game/" in name and name.endswith(".py")}
    app.extractall("${FOLDER}", {*app.namelist()} - modules)

    class FromZip(SourceFileLoader):
        @classmethod
        def find_spec(cls, name, path, target=None):
            stem = "polder/" + name.replace(".", "/")
            for member in modules & {stem + ".py", stem + "/__init__.py"}:
                file = "${FOLDER}/" + member
                return spec_from_file_location(name, file, loader=cls(name, file))

        def get_data(self, file):
            return app.read(file.removeprefix("${FOLDER}/"))

        def get_code(self, name):
            return self.source_to_code(self.get_data(self.path), self.path)

    sys.meta_path.insert(0, FromZip)
    # pyxel.init only wants its caller's folder, and the real one looks up every module's file.
    inspect.stack = lambda: [types.SimpleNamespace(filename="${FOLDER}/")] * 2
    gc.disable()  # until the game has started

if "game" not in sys.modules:
    unpack()
runpy.run_path("${FOLDER}/polder/main.py", run_name=`;

  // Pyxel shows its Pyodide to nobody before the click.
  let pyodide;
  const catchPyodide = () => {
    const load = window.loadPyodide;
    if (!load) return;
    document.removeEventListener("load", catchPyodide, true);
    window.loadPyodide = async (...options) => pyodide = await load(...options);
  };
  document.addEventListener("load", catchPyodide, true);

  addEventListener("polder-loaded", () => {
    const text = atob(base64), bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    pyodide.FS.writeFile(`/${name}`, bytes);
    pyodide.runPython(`${UNPACK}"before_the_click")\nNone`);
  });
  return launchPyxel({command: "run", script: `${UNPACK}"__main__")`, gamepad});
}
