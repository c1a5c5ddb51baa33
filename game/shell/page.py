"""What the exported page has beyond Pyxel's own: a title, an icon, labels, and safeguards."""

import html
from collections.abc import Sequence
from urllib.parse import quote

CANNOT_LOAD = (
    "This game could not load its runtime from cdn.jsdelivr.net. "
    "It needs to be online, and that site must not be blocked."
)

_SCRIPT = f"""<script>
// Pyxel dies where the browser has no pads to offer, or refuses to.
const realGamepads = navigator.getGamepads;
Object.defineProperty(navigator, "getGamepads", {{value: () => {{
  try {{ return realGamepads.call(navigator) || []; }} catch {{ return []; }}
}}}});
// Pyxel's on-screen pad would stay pressed after the browser has taken a touch away.
addEventListener("touchcancel", () => {{
  if (typeof _virtualGamepadStates !== "undefined") _virtualGamepadStates.fill(false);
}});
// Pyxel would swallow the keys that paste.
for (const kind of ["keydown", "keypress"]) addEventListener(kind, (event) => {{
  if ((event.ctrlKey || event.metaKey) && event.code === "KeyV") event.stopImmediatePropagation();
}}, true);
addEventListener("error", (event) => {{
  if (event.target.tagName !== "SCRIPT" || document.getElementById("offline")) return;
  const note = Object.assign(document.createElement("p"), {{id: "offline"}});
  note.textContent = "{CANNOT_LOAD}";
  document.documentElement.append(note);
}}, true);
</script>
"""
# A touch on the pad must land on the pad, or Pyxel also takes it for a click on the picture.
_STYLE = """<style>
#offline {{ position: fixed; inset: 0; z-index: 2000; margin: 0; padding: 20vh 10vw;
  background: #14182e; color: #f8f4e3; font: 20px sans-serif; }}
div#pyxel-screen img[id^="pyxel-gamepad"] {{ pointer-events: auto; }}
#pyxel-gamepad-button {{ background: url("{buttons}") center / contain; }}
#pyxel-gamepad-menu {{ background: url("{menu}") center / contain; }}
@media (orientation: landscape) {{
  canvas#canvas {{ height: 100% !important; }}
  div#pyxel-screen img#pyxel-gamepad-menu {{ inset: 5% 1% auto auto; transform: none; }}
}}
</style>
"""


def dress(page: str, title: str, icon: Sequence[Sequence[int | None]]) -> str:
    """`icon` is rows of colours, with None where it is clear."""
    doctype, body = page.split("\n", 1)
    labels = {
        "buttons": _labels(98, 98, 18, {"A": (49, 84), "B": (78, 55), "Y": (49, 27)}),
        "menu": _labels(92, 26, 10, {"Start": (70, 17)}),
    }
    head = f'<meta charset="utf-8">\n<title>{html.escape(title)}</title>\n'
    dots = "".join(
        f'<path d="M{x} {y}h1v1h-1" fill="#{colour:06x}"/>'
        for y, row in enumerate(icon)
        for x, colour in enumerate(row)
        if colour is not None
    )
    # After Pyxel's script, which adds an icon of its own: the last one wins.
    link = f'<link rel="icon" href="{_svg(len(icon[0]), len(icon), dots)}">\n'
    return f"{doctype}\n{head}{_SCRIPT}{_STYLE.format_map(labels)}{body}{link}"


def _labels(width: int, height: int, size: int, places: dict[str, tuple[int, int]]) -> str:
    font = f'font-family="sans-serif" font-weight="bold" font-size="{size}" text-anchor="middle"'
    words = "".join(f'<text x="{x}" y="{y}">{label}</text>' for label, (x, y) in places.items())
    return _svg(width, height, f'<g {font} fill="#fff">{words}</g>')


def _svg(width: int, height: int, inside: str) -> str:
    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
    picture = f'<svg {frame} shape-rendering="crispEdges">{inside}</svg>'
    return "data:image/svg+xml," + quote(picture, safe=" =/:")
