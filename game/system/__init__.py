"""What lies outside the game: files, the desktop or the browser, and text to pass on."""
