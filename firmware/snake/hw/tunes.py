"""Every sound, as the milliseconds that a step lasts and then its steps. Screens ask by name.

A step is a note such as C6, F#6 or Bb5, a - to hold the one before, or a . to rest.
Small piezos are loudest in octaves 6 and 7.
"""

CLICK = 20, b"C7"
GULP = 20, b"G6 C7 G7"
SQUEAK = 20, b"A7 C8 . B7 D8"
WARP = 20, b"C7 F#6 C6 F#6 C7 F#7"
BONUS = 35, b"C7 E7 . G7 C8 -"
GEM = 40, b"E7 B7 G#7 . B7 E8 -"
KEY = 35, b"D7 . A6 . D7 - -"
GATE_OPENS = 60, b"F5 C6 F6 A6 C7 -"
BEST_PASSED = 35, b"E7 . E7 . A7 - -"
THUD = 25, b"G4 G3 C4 C3 E3 G2"
CLEARED = 45, b"G6 A6 B6 D7 G7 -"

GAME_OVER = 90, b"G5 F#5 . Eb5 D5 . A4 G4 - -"
FANFARE = 75, b"C6 . E6 G6 . A6 B6 C7 - -"
NEW_BEST = 55, b"G6 . G6 . C7 - - B6 C7 . E7 - - -"
WORLD_DONE = 95, b"C6 E6 G6 C7 - A6 C7 D7 - B6 D7 E7 - D7 G7 - -"

WORLD_1 = 130, b"G6 - E6 G6 A6 - C7 A6 G6 E6 D6 E6 C6 -"  # the meadow
WORLD_2 = 150, b"D6 Eb6 F#6 - G6 F#6 Eb6 F#6 A6 - Eb6 D6 -"  # the tomb
WORLD_3 = 170, b"A5 . E6 C6 . B5 A5 . F6 E6 - G#5 A5 -"  # the wood
WORLD_4 = 120, b"B7 . F#7 . G#7 E7 . A#7 B7 . D#7 . E7 -"  # the ice
WORLD_5 = 110, b"E5 . E5 G5 . E5 Bb5 - A5 G5 . F5 E5 -"  # the volcano
