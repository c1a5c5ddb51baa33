"""Pip is redrawn once, and the manual's map says where everything is."""

from sheet_map import MAIN, labels
from support import RESOURCES

from game.resources.contents import Area, contents_of
from game.resources.document import art_file, art_names, read_document
from game.resources.in_use import contents
from game.resources.migration import MainFile
from game.resources.pip import CHEER, CLEAR, DOWN, FRAMES, PICTURES, SIDEWAYS
from game.ui import sprites
from game.view import farewell

PINK, RED = 13, 12


def with_frames(*painted):
    document = read_document(RESOURCES)
    ours = contents_of(document)
    for frame, colour in painted:
        ours.paste([bytearray([colour])], frame)
    rows = [list(ours.images[0][row]) for row in Area().rows]
    return MainFile(document | {"images": [{"data": rows}, *document["images"][1:]]})


def colours(art, area):
    return set().union(*art.cut(area)) - {CLEAR}


def art_under(main, name, *painted):
    art = contents_of(read_document(art_file(name)))
    for area, colour in painted:
        art.paste([bytearray([colour])], area)
    main.carry_into(name, art)
    return art


def test_one_frame_redraws_him_everywhere():
    main = with_frames((DOWN, PINK))
    assert {pose[:4] for pose in sprites.PIP} <= {frame[:4] for frame in FRAMES}
    for name, pictures in PICTURES.items():
        art = art_under(main, name) if name else main.contents
        assert [colours(art, area) for area, _, _ in pictures] == [{PINK}] * len(pictures)


def test_whatever_else_was_redrawn_is_kept():
    main, sad = with_frames((DOWN, PINK), (SIDEWAYS, RED)), Area(*farewell.SAD[:4])
    assert [colours(main.contents, frame) for frame in FRAMES[3:7]] == [
        {PINK},
        {RED},
        {RED},
        {PINK},
    ]
    assert colours(art_under(main, "wins", (sad, RED)), sad) == {RED}


def test_a_new_cheer_alone_changes_nothing_else():
    main, ours = with_frames((CHEER, PINK)), with_frames()
    assert main.contents.cut(Area(0, 0, 112, 48)) == ours.contents.cut(Area(0, 0, 112, 48))
    assert art_under(main, "wins").images == contents_of(read_document(art_file("wins"))).images


def test_the_map_names_something_on_every_sheet_that_is_drawn_on():
    drawn = {
        (name or MAIN, number)
        for name in (None, *art_names())
        for number, image in enumerate(contents(name).images)
        if len(set(image)) > 2
    }
    named = labels()
    assert drawn <= named.keys()
    assert named[MAIN, 0][sprites.PIP_DOWN] == "pip down"
