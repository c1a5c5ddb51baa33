"""An export's cover, as a file of the size that itch.io asks for."""

from collections.abc import Sequence
from pathlib import Path

from ...resources.document import art_file, edited_art, image_bytes, read_document
from ...system.host import Build
from .png import to_png

COVER, SIZE, SCALE = "polder-cover.png", (630, 500), 3


def draw_cover(build: Build, resources: Path, colours: Sequence[int]) -> bytes:
    from ...view.cover_picture import cover_rows  # here, as most commands do not load Pyxel

    name = "" if build.title == Build.title else build.title
    ours = art_file("title")
    scenery = next((path for path in edited_art(resources) if path.name == ours.name), ours)
    files: dict[int | str, Path] = {0: resources, "title": scenery}
    sheets = {key: image_bytes(read_document(path)["images"][0]) for key, path in files.items()}
    dots = [colour.to_bytes(3) * SCALE for colour in colours]
    rows = [
        b"".join(dots[role] for role in row)
        for row in cover_rows(sheets, name, build.tagline, build.author)
    ]
    return to_png([rows[y // SCALE] for y in range(SIZE[1])])
