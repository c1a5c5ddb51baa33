"""A whole line-drawing game. Arrows move; fence off 75% of the field, and mind the ball."""

import pyxel
from fill import FRESH, OPEN, WALL, Claim, Grid, Stack

WIDTH, HEIGHT, ZOOM, TARGET, BALL_EVERY = 64, 48, 4, 75, 2
LINE = 1  # the line being drawn: any value but OPEN is a wall to a claim
COLOURS = {OPEN: 1, LINE: 10, FRESH: 3, WALL: 13}
WAYS = {pyxel.KEY_LEFT: -1, pyxel.KEY_RIGHT: 1, pyxel.KEY_UP: -WIDTH, pyxel.KEY_DOWN: WIDTH}


class Game:
    def __init__(self):
        edge, row = [WALL] * WIDTH, [WALL] + [OPEN] * (WIDTH - 2) + [WALL]
        self.grid = Grid(WIDTH, HEIGHT, bytearray(edge + row * (HEIGHT - 2) + edge))
        self.stack, self.claim, self.line, self.ending, self.frames = Stack(16), None, [], "", 0
        self.player, self.ball, self.heading = WIDTH // 2, 10 * WIDTH + 50, [1, WIDTH]

    def update(self):
        if self.claim and not self.claim.done:
            self.claim.advance(survey_steps=60, paint_steps=4)  # a little in each frame
        elif self.grid.cells.count(OPEN) * 100 <= (100 - TARGET) * (WIDTH - 2) * (HEIGHT - 2):
            self.ending = "You win! R plays again"
        elif not self.ending:
            self.frames += 1
            if self.frames % BALL_EVERY == 0:
                self.move_ball()
            self.move_player(next((way for key, way in WAYS.items() if pyxel.btn(key)), 0))
        if pyxel.btnp(pyxel.KEY_R):
            self.__init__()

    def move_ball(self):
        for axis, way in enumerate(self.heading):
            if self.grid.cells[self.ball + way] == OPEN:
                self.ball += way
            elif self.grid.cells[self.ball + way] == LINE:
                self.ending = "Hit! R plays again"
            else:
                self.heading[axis] = -way

    def move_player(self, way):
        cells, to = self.grid.cells, self.player + way
        if self.ending or to not in self.grid.beside(self.player) or to in (self.ball, *self.line):
            return
        self.player = to
        if cells[to] == OPEN:
            cells[to] = LINE
            self.line.append(to)
        elif self.line:  # back on land: claim whatever the ball cannot reach
            cells[:] = cells.replace(bytes([LINE]), bytes([WALL]))
            self.grid.keepers = [self.ball]
            self.claim, self.line = Claim(self.grid, self.stack, dike=self.line), []

    def draw(self):
        for index, cell in enumerate(self.grid.cells):
            colour = {self.player: 7, self.ball: 8}.get(index, COLOURS[cell])
            pyxel.rect(index % WIDTH * ZOOM, index // WIDTH * ZOOM, ZOOM, ZOOM, colour)
        pyxel.text(2 * ZOOM, 2 * ZOOM, self.ending, 7)


pyxel.init(WIDTH * ZOOM, HEIGHT * ZOOM, title="Fences")
game = Game()
pyxel.run(game.update, game.draw)
