"""An export's cover, as a file of the size that itch.io asks for."""

from collections.abc import Sequence

from ...palette.png import to_png
from ...resources.contents import contents_of
from ...resources.document import read_document
from ...resources.migration import read_main
from ...settings.table import Settings

COVER, SIZE, SCALE = "polder-cover.png", (630, 500), 3


def draw_cover(settings: Settings, colours: Sequence[int]) -> bytes:
    from ...ui.sheets import SheetName
    from ...view.cover_picture import cover_rows  # here, as most commands do not load Pyxel
    from ...view.title_picture import name_for

    main, title = read_main(settings.files.main), read_document(settings.files.art("title"))
    name = name_for(settings.title, main)
    sheets: dict[SheetName, bytes] = {0: bytes(main.contents.images[0])}
    sheets["title"] = bytes(contents_of(title).images[0])
    dots = [colour.to_bytes(3) * SCALE for colour in colours]
    rows = [
        b"".join(dots[role] for role in row)
        for row in cover_rows(sheets, name, settings.tagline, settings.author)
    ]
    return to_png([rows[y // SCALE] for y in range(SIZE[1])])
