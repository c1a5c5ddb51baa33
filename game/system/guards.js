// What keeps Pyxel from harming the page, and the page from harming the game.
(notify) => {}
