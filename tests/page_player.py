"""A player of the page in a real browser, by keys or by touch."""

import pytest
from browser import peek

from game.input.guard import WITHIN

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
# Where each control is on Pyxel's virtual pad: its picture, and how far across and down.
PAD = {
    "ArrowUp": ("cross", 0.5, 0.15),
    "ArrowDown": ("cross", 0.5, 0.85),
    "ArrowLeft": ("cross", 0.15, 0.5),
    "ArrowRight": ("cross", 0.85, 0.5),
    "z": ("button", 0.5, 0.85),
    "x": ("button", 0.85, 0.5),
    "Tab": ("button", 0.5, 0.15),
    "Enter": ("menu", 0.75, 0.5),
}
ROUTE_TO = """
def route_to(id):
    focus = stage.scene.focus
    ways = {"ArrowDown": (0, 1), "ArrowUp": (0, -1), "ArrowLeft": (-1, 0), "ArrowRight": (1, 0)}
    routes = {focus.index: []}
    for index in (reached := [focus.index]):
        for key, way in ways.items():
            steps = way[0] and focus.targets[index].adjust
            if not steps and (onward := focus.next_from(index, way)) not in routes:
                routes[onward] = [*routes[index], key]
                reached.append(onward)
    return routes[focus.index_of(id)]
"""


class Player:
    def __init__(self, page, touch=False):
        self.page, self.touch, self.down = page, touch, ()
        self.devtools = page.context.new_cdp_session(page)

    def hold(self, *keys):
        if not self.touch:
            for key in set(self.down) - set(keys):
                self.page.keyboard.up(key)
            for key in set(keys) - set(self.down):
                self.page.keyboard.down(key)
        else:
            if self.down:
                self._touch("touchEnd", ())
            if keys:
                self._touch("touchStart", keys)
        self.down = keys

    def _touch(self, kind, keys):
        points = []
        for number, key in enumerate(keys):
            name, across, down = PAD[key]
            box = self.page.locator(f"#pyxel-gamepad-{name}").bounding_box()
            x, y = box["x"] + across * box["width"], box["y"] + down * box["height"]
            points.append({"x": x, "y": y, "id": number})
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def until(self, expression):
        for _ in range(3000):
            if peek(self.page, f"bool({expression})"):
                return
            self.page.evaluate("new Promise(requestAnimationFrame)")
        pytest.fail(f"waited in vain for {expression}")

    def frames(self, count):
        self.until(f"stage.frame >= {peek(self.page, 'stage.frame') + count}")

    def tap(self, *keys):
        for key in keys:
            self.hold(key)
            self.frames(2)
            self.hold()
            self.frames(2)

    def choose(self, *ids):
        for id in ids:
            self.until("hasattr(stage.scene, 'focus')")
            while id not in (listed := peek(self.page, "[t.id for t in stage.scene.targets()]")):
                if "ways-to-play" in listed:
                    self.choose("ways-to-play")
                    continue
                assert "tabs" in listed, f"{id} is not among {listed}"
                on_tabs = peek(self.page, "stage.scene.focus.target.id") == "tabs"
                self.tap("ArrowRight" if on_tabs else "ArrowUp")
            while route := peek(self.page, f"route_to({id!r})", ROUTE_TO):
                self.tap(route[0])
            self.tap("z")

    def finger(self, kind, *place):
        points = [{"x": place[0], "y": place[1]}] if place else []
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def on_page(self, x, y):
        box = self.page.locator("#polder-room").bounding_box()
        width, height = box["width"], box["height"]
        scale = min(width / 256, height / 224)
        return (width - 256 * scale) / 2 + x * scale, (height - 224 * scale) / 2 + y * scale

    def point(self, x, y):
        """At a place in the picture."""
        if peek(self.page, "stage.controls.swiping and not stage.scene.takes_strokes"):
            self.page.touchscreen.tap(*self.on_page(x, y))  # at once, or it could count as resting
        else:
            self.finger("touchStart", *self.on_page(x, y))
            self.frames(3)
            self.finger("touchEnd")
        self.frames(WITHIN)  # or the next would be the second half of a double tap

    def point_at(self, *ids):
        """What the title lacks is on its page of ways to play."""
        for id in ids:
            shown = peek(self.page, "[target.id for target in stage.scene.focus.targets]")
            if id not in shown and "ways-to-play" in shown:
                self.point_at("ways-to-play")
            self.point(*peek(self.page, f"stage.scene.focus[{id!r}].box.middle"))

    def swipe(self, start, *moves):
        """From a place in the picture, or beyond it, by so many of the page's pixels."""
        x, y = self.on_page(*start)
        self.finger("touchStart", x, y)
        for dx, dy in moves:
            x, y = x + dx, y + dy
            self.finger("touchMove", x, y)
            self.frames(8)
        self.finger("touchEnd")
        self.frames(2)

    def read_cards(self):
        while peek(self.page, "bool(stage.scene.coach.opening)"):
            self.tap("z")

    def begin_dike(self):
        """From then on the game is kept."""
        self.hold("z", "ArrowUp")
        self.until("stage.scene.game.played")
        self.hold()
        self.frames(5)

    def win_land(self):
        self.read_cards()
        self.hold("z", "ArrowUp")
        self.until("stage.scene.game.world.pip.y < 180")
        self.hold("z", "ArrowLeft")
        self.until("stage.scene.game.purse.score")
        self.hold()
        self.frames(40)

    def end_game(self):
        self.tap("Enter")
        self.choose("end-game", "yes")
        self.frames(40)
        return peek(self.page, "stage.scene.autosave.score.points")
