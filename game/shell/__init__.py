"""The shell round the game: flags, the export and its page, the window and its frame loop."""
