"""What Polder's title and a campaign's share: the picture, and a menu on a signpost."""

from ...sound.audio import Tune
from ...ui.focus import Target
from ...view.title_picture import ABOUT, TitlePicture, draw_signpost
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
        draw_signpost(focus.targets, focus.target)
        back = "    {back}: back" if len(self.stage.scenes) > 1 else ""
        self.footer("{move}: move    {build}: choose" + back)


def players_switch(stage: Stage) -> Target:
    def swap() -> None:
        stage.live.choose({"players": 2 if players == 1 else 1})

    players = stage.settings.players
    crew = "1 player" if players == 1 else "2 players"
    return Target("players", crew, swap, help="Alone, or with a second beaver")
