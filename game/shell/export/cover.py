"""An export's cover, as a file of the size that itch.io asks for."""

from collections.abc import Sequence
from pathlib import Path

from ...resources.contents import contents_of
from ...resources.document import read_document
from ...resources.migration import read_main
from ...settings.table import Settings
from .png import to_png

COVER, SIZE, SCALE = "polder-cover.png", (630, 500), 3


def draw_cover(settings: Settings, colours: Sequence[int]) -> bytes:
    from ...ui.sheets import SheetName
    from ...view.cover_picture import cover_rows  # here, as most commands do not load Pyxel
    from ...view.title_picture import name_for

    files = settings.files
    name = name_for(settings.title, read_main(files.main))
    paths: dict[SheetName, Path] = {0: files.main, "title": files.art("title")}
    sheets = {key: bytes(contents_of(read_document(path)).images[0]) for key, path in paths.items()}
    dots = [colour.to_bytes(3) * SCALE for colour in colours]
    rows = [
        b"".join(dots[role] for role in row)
        for row in cover_rows(sheets, name, settings.tagline, settings.author)
    ]
    return to_png([rows[y // SCALE] for y in range(SIZE[1])])
