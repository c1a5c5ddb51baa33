"""Keys, pads, the mouse and fingers, as buttons and as commands for the rules."""
