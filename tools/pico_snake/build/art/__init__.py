"""The game's font, logo and sprites, turned into lists of blocks for one screen size.

A Pico fills a rectangle some ten times faster than it blits one, so geometry is done here
and the firmware only replays blocks.
"""
