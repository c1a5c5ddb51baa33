"""Putting the player's coasts in order, under a title, and writing that out as a game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ...coasts import Campaign, playable
from ...coasts.campaign import ENDING_LINES, LONGEST, LONGEST_ENDING_LINE, LONGEST_LINK
from ...coasts.keys import read_words
from ...modes import CampaignVoyage
from ...rules.sea.coast import Coast
from ...scenes.entry import Entry
from ...scenes.listing import Listing, Row
from ...scenes.menus.campaign_title import CampaignTitle, campaign_chart
from ...scenes.play.ending import Ending
from ...scenes.stage import Scene, Stage
from ...storage.carried_wins import carry_to_campaign
from ...storage.edit import Edit
from ...storage.own_campaign import OwnCampaign
from ...storage.own_coasts import own_coasts
from ...storage.save import OWN
from ...system.files import PolderError
from ...ui.focus import Target, button, id_of
from .coast_sharing import file_name, link_button

ABOUT = {
    "title": "The name of your game.",
    "tagline": "A line under the title.",
    "author": "Who made it.",
}
ABOUT_FILE = "Drop it on the title to play. For a page of its own: polder export --coast FILE"


class CampaignPage(Listing):
    """Each change is made to the newest save, so another window's is not lost."""

    def enter(self) -> None:
        self.stage.store.refresh()
        self.coasts: dict[str, Coast] = own_coasts(self.stage.store)

    @property
    def own(self) -> OwnCampaign:
        return OwnCampaign.of(self.stage.store.save.own_campaigns.text(OWN))

    @property
    def order(self) -> list[str]:
        """The keys of its coasts, less any that has been deleted."""
        return [key for key in self.own.coasts if key in self.coasts]

    def _campaign(self) -> Campaign:
        self.enter()
        if not self.order:
            raise PolderError("Pick its coasts first")
        own, coasts = self.own, tuple(playable(self.coasts[key]) for key in self.order)
        ending = tuple(filter(None, own.ending))
        campaign = Campaign(coasts, own.title, own.tagline, own.author, ending)
        self.stage.store.change(lambda save: carry_to_campaign(save, campaign, any_title=True))
        return campaign

    def _opener(self, kind: Callable[[Stage, Campaign], Scene]) -> Callable[[], None]:
        return lambda: self.stage.open(kind(self.stage, self._campaign()))

    def put(self, key: str, place: int | None) -> None:
        """With no place, the coast is taken out."""
        self.enter()
        order = [other for other in self.order if other != key]
        if place is not None:
            order.insert(place, key)
        self.keep(coasts=order)

    def keep(self, **changes: Any) -> None:
        old = self.stage.store.save.own_campaigns.text(OWN)
        self._edit(old).write(replace(self.own, **changes).as_text())

    def _edit(self, old: str) -> Edit:
        return Edit(self.stage.store, lambda save: save.own_campaigns, OWN, old)

    def _words_row(
        self, label: str, words: str, longest: int, keep: Callable[[str], None], about: str
    ) -> Target:
        def accept(typed: str) -> None:
            self.enter()
            keep(read_words(label.lower(), typed, longest))

        ask = self.stage.opener(Entry, label, longest, accept, words)
        return Target(id_of(label), label, ask, lambda: words, help=about)


class CampaignEditor(CampaignPage):
    title = "Your campaign"

    def rows(self) -> list[Row]:
        stage = self.stage
        coasts = button("Coasts", stage.opener(Order), "Pick and order them.")
        coasts.value = partial(len, self.order)
        ending, play = stage.opener(EndingEditor), self._opener(campaign_chart)
        items = [
            coasts,
            *map(self._heading_row, ABOUT),
            button("Ending", ending, "What a friend reads after the last coast."),
            button("See its title", self._opener(CampaignTitle), "What a friend sees first."),
            button("Play it", play, "As a friend will, one coast after another."),
            link_button(self, self._code, "your campaign"),
            button("Write a text file", self._share_file, ABOUT_FILE),
        ]
        if len(stage.store.save.own_campaigns.listed()) > 1:
            about = "Made in another window, or in a merged save. This one is kept too."
            items.append(Target("other-version", "Its other version", self._swap, help=about))
        return [*map(Row, items)]

    def _swap(self) -> None:
        *_, oldest = self.stage.store.save.own_campaigns.texts().values()
        self._edit(oldest).make_latest()

    def _heading_row(self, key: str) -> Target:
        def keep(words: str) -> None:
            self.keep(**{key: words})

        words = getattr(self.own, key)
        return self._words_row(key.capitalize(), words, LONGEST[key], keep, ABOUT[key])

    def _code(self) -> str:
        code = self._campaign().as_code()
        if len(code) > LONGEST_LINK:
            raise PolderError("It is too big for a link. Write a text file")
        return code

    def _share_file(self) -> None:
        campaign = self._campaign()
        self.stage.host.offer_file(file_name(campaign.name), campaign.as_text())


class EndingEditor(CampaignPage):
    title = "Its ending"

    def rows(self) -> list[Row]:
        preview = self._opener(lambda stage, own: Ending(stage, CampaignVoyage(own).story))
        see = button("See it", preview, "Its title and author follow your lines.")
        return [Row(item) for item in (*map(self._line_row, range(ENDING_LINES)), see)]

    def _line_row(self, index: int) -> Target:
        words, keep = "".join(self.own.ending[index : index + 1]), partial(self._keep_line, index)
        about = words or "Write a line, or leave it out."
        return self._words_row(f"Line {index + 1}", words, LONGEST_ENDING_LINE, keep, about)

    def _keep_line(self, index: int, line: str) -> None:
        """No blank line is left at the end, so an erased ending is the same as none."""
        lines = self.own.ending + [""] * ENDING_LINES
        lines[index] = line
        while lines and not lines[-1]:
            lines.pop()
        self.keep(ending=lines)


class Order(CampaignPage):
    """The campaign's coasts come first, in their order. The focus follows one that moves."""

    title = "Pick coasts in order"
    _moving = ""  # the key of the coast that was last chosen

    def enter(self) -> None:
        super().enter()
        if self._moving in self.coasts:
            self.show_row(self._listed().index(self._moving))

    def _listed(self) -> list[str]:
        return [*dict.fromkeys([*self.order, *reversed(self.coasts)])]

    def rows(self) -> list[Row]:
        order = self.order

        def row(key: str, coast: Coast) -> Row:
            if key in order:
                label, about = f"{order.index(key) + 1}. {coast.name}", "Move it, or take it out."
                return Row(button(label, partial(self._move, key), about), coast)
            add, about = partial(self._add, key), "Add it at the end."
            return Row(Target(id_of(coast.name), f"+ {coast.name}", add, help=about), coast)

        rows = [row(key, self.coasts[key]) for key in self._listed()]
        return rows or [Row(button("No coasts yet", self.stage.close))]

    def _add(self, key: str) -> None:
        self.put(key, len(self.order))
        self.show_row(self._listed().index(key))
        self.controls.guard.new_screen(deaf=False)  # the rows have shifted under the pointer

    def _move(self, key: str) -> None:
        self._moving = key
        self.stage.open(Place(self.stage, key, self.coasts[key]), wipe=False)


class Place(CampaignPage):
    def __init__(self, stage: Stage, key: str, coast: Coast) -> None:
        super().__init__(stage)
        self._key, self._coast = key, coast

    @property
    def title(self) -> str:  # type: ignore[override]
        return f"Coast {self._place + 1} of {len(self.order)}"

    @property
    def _place(self) -> int:
        order = self.order
        return order.index(self._key) if self._key in order else len(order)

    def rows(self) -> list[Row]:
        put: Callable[[int | None], None] = partial(self.put, self._key)
        items = [
            button("Earlier", partial(put, max(0, self._place - 1))),
            button("Later", partial(put, self._place + 1)),
            button("Take it out", self.stage.closing(partial(put, None))),
            Target("done", "Done", partial(self.stage.close, wipe=False)),
        ]
        return [Row(item, self._coast) for item in items]
