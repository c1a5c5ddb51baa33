"""The Lab and the Workshop. Each is imported as it is opened, so that the game starts sooner."""

from ..scenes.stage import Scene, Stage


def lab(stage: Stage, given_map: str, page: int) -> Scene:
    from ..lab.screens.lab import Lab

    return Lab(stage, given_map, page)


def workshop(stage: Stage) -> Scene:
    from ..workshop.screens.home import Workshop

    return Workshop(stage)
