"""A campaign's own title screen, and the list of the campaigns that the player has."""

from contextlib import suppress
from functools import partial

from ...coasts import Campaign, playable
from ...coasts.built_in import old_pumps
from ...coasts.campaign import read_campaign
from ...modes import CampaignVoyage, Table
from ...storage import Save
from ...storage.carried_wins import carry_to_campaign
from ...storage.edit import Edit
from ...system.files import PolderError
from ...ui.focus import Target, button
from ...view.title_picture import TitlePicture, signpost
from ..confirm import ask
from ..listing import Listing, Row
from ..play.chart import Chart
from ..play.resume import Waiting, go_on, waiting_games
from ..stage import Stage
from .title_scene import TitleScene, players_switch


def campaign_chart(stage: Stage, campaign: Campaign, seed: int | None = None) -> Chart:
    """Also notes its title, which heads its table of scores, and its earlier editions' wins."""

    def note(save: Save) -> None:
        save.titles[campaign.key] = campaign.name
        carry_to_campaign(save, campaign)

    stage.store.change(note)
    return Chart(stage, seed, CampaignVoyage(campaign))


def campaign_codes(stage: Stage) -> list[str]:
    """An export's own campaign, and then those that the player has kept."""
    codes = stage.host.build.campaign, *stage.store.save.campaigns.texts().values()
    return [*dict.fromkeys(filter(None, codes))]


class CampaignTitle(TitleScene):
    """It lies over Polder's title. `seed` is that of the link that it came in."""

    keeps_guest = True  # its link's settings hold for all its games

    def __init__(self, stage: Stage, campaign: Campaign, seed: int | None = None) -> None:
        super().__init__(stage, TitlePicture(campaign.name, campaign.tagline, campaign.author))
        self.campaign, self._seed = campaign, seed
        self._code = campaign.as_code()
        self._waiting: Waiting | None = None

    def enter(self) -> None:
        super().enter()
        key = self.campaign.key
        games = waiting_games(self.stage, lambda run: Table.of(run.table).campaign == key)
        self._waiting = next(games, None)

    def targets(self) -> list[Target]:
        count = len(self.campaign.coasts)
        about = f"{count} coasts, one by one" if count > 1 else "One coast to win"
        home = "To Polder's other seas, scores and options"
        rows = [
            *self._going_on(),
            button("Play", self.stage.opener(campaign_chart, self.campaign, self._seed), about),
            *self._keeping(),
            players_switch(self.stage),
            button("Back", self.stage.close, home),
        ]
        return signpost(rows)

    def update(self) -> None:
        self.picture.update()
        super().update()

    def _going_on(self) -> list[Target]:
        """With the game of this campaign that was last played, if one waits."""
        if not (game := self._waiting):
            return []
        about = f"{game.players}, {game.place}"
        return [button("Go on", partial(go_on, self.stage, game), about)]

    def _keeping(self) -> list[Target]:
        kept = self.stage.store.save.campaigns.texts()
        if self._code in kept.values():
            asking = partial(ask, self.stage, "Remove it? Your wins stay", self._remove)
            return [button("Remove", asking, "It is kept under Campaigns, on Polder's title")]
        if self._code == self.stage.host.build.campaign or self.campaign == old_pumps():
            return []
        if self.campaign.key in kept:
            return [button("Keep", self._keep, "In place of the edition that you have")]
        return [button("Keep", self._keep, "To play it without its link")]

    def _keep(self) -> None:
        self._edit(self.stage.store.save.campaigns.text(self.campaign.key)).write(self._code)

    def _remove(self) -> None:
        self._edit(self._code).write("")

    def _edit(self, old: str) -> Edit:
        return Edit(self.stage.store, lambda save: save.campaigns, self.campaign.key, old)


class Campaigns(Listing):
    title = "Campaigns"

    def enter(self) -> None:
        self._campaigns: list[Campaign] = []
        for code in campaign_codes(self.stage):
            with suppress(PolderError):  # one from a newer Polder stays in the save
                self._campaigns.append(read_campaign(code))

    def rows(self) -> list[Row]:
        about = "Open a friend's campaign and choose Keep, and it is listed here."
        return [
            *map(self._row, self._campaigns),
            Row(button("Back", self.stage.close, about)),
        ]

    def _row(self, campaign: Campaign) -> Row:
        count = len(campaign.coasts)
        about = f"The first of {count} coasts" if count > 1 else "Its only coast"
        about += f", by {campaign.author}" if campaign.author else ""
        item = button(campaign.name, partial(self._open, campaign), about)
        return Row(item, campaign.coasts[0])

    def _open(self, campaign: Campaign) -> None:
        for coast in campaign.coasts:
            playable(coast)
        self.stage.open(CampaignTitle(self.stage, campaign))
