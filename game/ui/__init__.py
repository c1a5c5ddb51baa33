"""What every screen is made of: the font, text, layout, sprites and the focus list."""
