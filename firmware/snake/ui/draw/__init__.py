"""Everything that makes pixels: sprites, themes, text, and a game's field."""
