"""The Workshop's first screens: the player's coasts, and what a new one can start from."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import pyxel

from ...coasts import Campaign, playable, read_either
from ...coasts.keys import LONGEST_NAME
from ...expedition import SEAS, make_sea
from ...modes import OneCoast
from ...palette.roles import FOAM, GOLD
from ...rules.sea.coast import Coast
from ...scenes.entry import SharedEntry
from ...scenes.listing import Listing, Row
from ...scenes.play.resume import offer_first
from ...scenes.stage import FocusScene, Scene, Stage
from ...settings.table import Values
from ...sound.audio import Tune
from ...storage.own_coasts import as_copy, keep_coast, keep_copy, own_coasts
from ...ui import text
from ...ui.focus import Target, button, id_of
from ...ui.layout import FINGER, GAP
from ...ui.planks import draw_button
from ..draft import empty_coast
from . import lodge
from .campaign import CampaignEditor
from .coast_editor import CoastEditor
from .editor_view import miniature
from .palette_editor import PaletteEditor

TITLE = "Workshop"
_SIGN, _BESIDE_SIGN = lodge.BEAM.inset(GAP, 0).split_left(text.width(TITLE, bold=True), 2 * GAP)
PAGER = _BESIDE_SIGN.split_right(3 * FINGER)[1]
A_PAGE = len(lodge.PLACES)
A_COAST = 3  # targets: its picture, Play and Duplicate


class Workshop(FocusScene):
    """The player's coasts stand on shelves, the newest first, and the tools on a bench below.

    A shelf shows a coast's name, or its two buttons while that coast has the focus.
    """

    tune = Tune.TITLE
    help_boxes = lodge.BEAM, lodge.BENCH

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._coasts: dict[str, Coast] = {}
        self._page = 0
        self._shelved: list[tuple[str, Coast, pyxel.Image]] = []  # on this page

    def targets(self) -> list[Target]:
        coasts = [
            target for slot in range(len(self._shelved)) for target in self._coast_targets(slot)
        ]
        return [*coasts, *self._bench(), *self._pager()]

    def enter(self) -> None:
        self.stage.store.refresh()
        known, self._coasts = self._coasts, own_coasts(self.stage.store)
        if self._coasts.keys() - known.keys():
            self._page = self.cursor.row = 0
        self._shelve(min(self._page, self._pages - 1))

    def draw(self) -> None:
        focus = self.focus
        lodge.draw_room(len(self._shelved), self.stage.frame)
        for slot, (_, coast, picture) in enumerate(self._shelved):
            place, chosen = lodge.PLACES[slot], slot == focus.index // A_COAST
            lodge.draw_picture(picture, place, chosen)
            if chosen:
                for plank in focus.targets[slot * A_COAST + 1 : (slot + 1) * A_COAST]:
                    draw_button(plank, plank is focus.target)
            else:
                lodge.draw_plate(lodge.edge_of(place), coast.name)
        for sprite, target in zip(lodge.THINGS, self._bench(), strict=True):
            lodge.draw_thing(sprite, target, target.id == focus.target.id)
        text.write(_SIGN.x, _SIGN.text_y, TITLE, FOAM, bold=True)
        room = _BESIDE_SIGN.width
        for pager in self._pager():
            room -= PAGER.width + GAP
            lodge.draw_plate(PAGER, pager.label, pager.id == focus.target.id)
        text.write(_BESIDE_SIGN.x, _BESIDE_SIGN.text_y, text.fit(focus.target.help, room), GOLD)
        on_picture = focus.index in range(0, len(self._shelved) * A_COAST, A_COAST)
        self.footer(f"{{build}}: {'edit' if on_picture else 'choose'}    {{back}}: back")

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._coasts) // A_PAGE))

    def _shelve(self, page: int) -> None:
        self._page = page
        coasts = [*self._coasts.items()][page * A_PAGE :][:A_PAGE]
        self._shelved = [(key, coast, miniature(coast, lodge.SCALE)) for key, coast in coasts]

    def _coast_targets(self, slot: int) -> list[Target]:
        (key, coast, _), place = self._shelved[slot], lodge.PLACES[slot]
        id, hidden = id_of(coast.name), slot != self.cursor.row // A_COAST
        above, edge = place.split_bottom(FINGER)
        left, right = edge.inset(1, 0).split_left(2 * FINGER - 2)
        on_edge = partial(Target, help=coast.name, look_first=hidden)
        return [
            Target(id, choose=partial(self._edit, key, coast), help=coast.name, box=above),
            on_edge(f"play-{id}", "Play", partial(self._play, coast), box=left),
            on_edge(f"duplicate-{id}", "Duplicate", partial(self._duplicate, coast), box=right),
        ]

    def _bench(self) -> list[Target]:
        entry = partial(SharedEntry, title="Code or link", read=self.paste)
        things: list[tuple[str, str, Callable[[Stage], Scene], str]] = [
            ("new-coast", "New coast", NewCoast, "Draw a sea of your own"),
            ("from-a-code-or-link", "From a link", entry, "Or a code, or drop a file"),
            ("your-palette", "Palette", PaletteEditor, "Change any colour"),
            ("your-campaign", "Campaign", CampaignEditor, "Your coasts as a game"),
        ]
        return [
            Target(id, label, self.stage.opener(scene), help=about, box=place)
            for (id, label, scene, about), place in zip(things, lodge.BENCH_PLACES, strict=True)
        ]

    def _pager(self) -> list[Target]:
        label, less = f"< {self._page + 1}/{self._pages} >", PAGER.columns(2)[0]
        pager = Target("page", label, adjust=self._turn, help="More coasts", box=PAGER, less=less)
        return [pager] if self._pages > 1 else []

    def _turn(self, step: int) -> None:
        self._shelve((self._page + step) % self._pages)
        self.focus.move_to("page")

    def _play(self, coast: Coast) -> None:
        self.stage.open(offer_first(self.stage, ShelvedCoast(playable(coast))))

    def _duplicate(self, coast: Coast) -> None:
        keep_coast(self.stage.store, as_copy(coast))
        self.enter()
        self.controls.guard.new_screen(deaf=False)  # the shelves have shifted under the pointer

    def receive(self, coast: Coast, path: Path | None = None) -> None:
        self._edit(keep_copy(self.stage.store, coast), coast)

    def follow(self, values: Values) -> None:
        """Here a link to a coast or a campaign shelves its coasts, and starts no game."""
        if "coast" not in values:
            super().follow(values)
        elif isinstance(found := read_either(str(values["coast"])), Campaign):
            self.stage.keep(found.coasts)
            self.enter()
        else:
            self.receive(found)

    def _edit(self, key: str, coast: Coast) -> None:
        self.stage.open(CoastEditor(self.stage, key, coast))


class ShelvedCoast(OneCoast):
    home = TITLE


class NewCoast(Listing):
    title = "Start from"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._empty, self._generated = empty_coast(), _any_sea()

    def rows(self) -> list[Row]:
        def row(label: str, coast: Coast) -> Row:
            return Row(button(label, partial(self._begin, coast)), coast)

        return [
            row("Nothing", self._empty),
            row("A generated coast", self._generated),
            Row(button("  Generate another", self._generate), self._generated),
            *(row(coast.name, coast) for coast in self.stage.coasts),
        ]

    def _generate(self) -> None:
        self._generated = _any_sea()

    def _begin(self, coast: Coast) -> None:
        stage = self.stage
        if coast in stage.coasts:
            coast = replace(coast, name=f"My {coast.name}"[:LONGEST_NAME].strip())
        stage.close(then=CoastEditor(stage, "", coast))


def _any_sea() -> Coast:
    """To have no crabs is not a key of a coast, so it could not be saved."""
    return replace(make_sea(random.getrandbits(32), random.randint(1, SEAS)), crabs=True)
