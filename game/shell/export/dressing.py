"""What the exported page adds to Pyxel's own: a title, a preview, an icon, labels, a loader."""

import html
import json
import re
from collections.abc import Sequence
from pathlib import Path
from string import Template
from urllib.parse import quote, urljoin, urlsplit

from ...settings.table import POLDER, Settings
from .cover import COVER, SIZE

Icon = Sequence[Sequence[int | None]]  # rows of colours, with None where it is clear

CDN_DOWN = (
    "This game could not load its runtime from cdn.jsdelivr.net. "
    "It needs to be online, and that site must not be blocked."
)

_PAGE_OR_SLASH = re.compile(r"(^|/|\.(x?html?|php|aspx?))$", re.IGNORECASE)
# After Pyxel's launch. A browser tells the page nothing of a failure in another site's script.
_TELL_LOADER = '.catch(() => dispatchEvent(new Event("polder-failed")));'


def page_part(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def dress(page: str, title: str, icon: Icon, cannot_load: str, head: str = "") -> str:
    doctype, body = page.split("\n", 1)
    body = _TELL_LOADER.join(body.rsplit(";", 1))
    labels = {
        "buttons": _labels(
            98, 98, 18, {"A": (49, 84), "B": (78, 55), "X": (20, 55), "Y": (49, 27)}
        ),
        "menu": _labels(92, 26, 10, {"Back": (22, 17), "Start": (70, 17)}),
    }
    head = f'<meta charset="utf-8">\n<title>{html.escape(title)}</title>\n{head}'
    head += f"<script>({page_part('loader.js')})({json.dumps(cannot_load)});</script>\n"
    dots = "".join(
        f'<path d="M{x} {y}h1v1h-1" fill="#{colour:06x}"/>'
        for y, row in enumerate(icon)
        for x, colour in enumerate(row)
        if colour is not None
    )
    # After Pyxel's script, which adds an icon of its own: the last one wins.
    link = f'<link rel="icon" href="{_svg(len(icon[0]), len(icon), dots)}">\n'
    style = Template(page_part("page.css")).substitute(labels)
    return f"{doctype}\n{head}<style>\n{style}</style>\n{body}{link}"


def preview_tags(game: Settings, about: str) -> str:
    """What a search engine or a chat shows for a link to the page."""
    names = {"description": about, "author": game.author, "twitter:card": "summary_large_image"}
    properties = {
        "og:type": "website",
        "og:title": game.title or POLDER,
        "og:description": about,
        "og:url": game.address,
        "og:image": _beside(game.address, COVER),
        "og:image:width": str(SIZE[0]),
        "og:image:height": str(SIZE[1]),
    }
    return "".join(
        f'<meta {kind}="{key}" content="{html.escape(words)}">\n'
        for kind, tags in (("name", names), ("property", properties))
        for key, words in tags.items()
        if words
    )


def _beside(address: str, name: str) -> str:
    """An address that does not end in a page's name is a folder, even with no last slash."""
    path = urlsplit(address).path
    return urljoin(address, name if _PAGE_OR_SLASH.search(path) else f"{path}/{name}")


def _labels(width: int, height: int, size: int, places: dict[str, tuple[int, int]]) -> str:
    font = f'font-family="sans-serif" font-weight="bold" font-size="{size}" text-anchor="middle"'
    words = "".join(f'<text x="{x}" y="{y}">{label}</text>' for label, (x, y) in places.items())
    return _svg(width, height, f'<g {font} fill="#fff">{words}</g>')


def _svg(width: int, height: int, inside: str) -> str:
    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
    picture = f'<svg {frame} shape-rendering="crispEdges">{inside}</svg>'
    return "data:image/svg+xml," + quote(picture, safe=" =/:")
