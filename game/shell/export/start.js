// Takes the place of the page's call to launchPyxel. Pyxel would unpack and compile the game only
// after the player's click. This does it as the last step of loading, so that the click starts it.
({name, base64, gamepad}) => {
  // Pyxel's restart (Alt+R) empties /tmp and forgets the modules there, so the script unpacks too.
  // No dropped file can take the folder's place, since Pyxel leaves no space in their names.
  const FOLDER = "/tmp/the app";
  const UNPACK = `
import runpy, sys, zipfile
if "game" not in sys.modules:
    zipfile.ZipFile("/${name}").extractall("${FOLDER}")
    sys.path.insert(0, "${FOLDER}/polder")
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
