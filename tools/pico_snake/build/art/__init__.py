"""The game's pictures, packed into sprites for one screen. The firmware only replays rectangles."""
