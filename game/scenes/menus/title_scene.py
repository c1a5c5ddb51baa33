"""What Polder's title and a campaign's share: the picture, and a menu on signposts."""

from ...settings.table import TABLE
from ...sound.audio import Tune
from ...ui.focus import Target
from ...ui.menu import neighbour
from ...view.title_picture import ABOUT, TitlePicture, draw_signposts
from ..stage import FocusScene, Stage


class TitleScene(FocusScene):
    help_boxes = (ABOUT,)

    def __init__(self, stage: Stage, picture: TitlePicture) -> None:
        super().__init__(stage)
        self.picture = picture

    def enter(self) -> None:
        self.stage.store.refresh()
        self.stage.audio.music(Tune.TITLE)

    def draw(self) -> None:
        settings = self.stage.settings
        self.picture.draw(settings.players, settings.reduced_flashing)
        focus = self.focus
        draw_signposts(focus.targets, focus.target)
        back = "    {back}: back" if len(self.stage.scenes) > 1 else ""
        self.footer("{move}: move    {build}: choose" + back)

    def players_switch(self) -> Target:
        crew = "1 player" if self.stage.settings.players == 1 else "2 players"
        about = "Alone, or with a second beaver"
        return Target("players", f"< {crew} >", adjust=self._swap_players, help=about)

    def _swap_players(self, step: int) -> None:
        players = neighbour(TABLE["players"].choices, self.stage.settings.players, step)
        self.stage.live.choose({"players": players})
