"""Written by the build, from tools/pico_snake/build/art/icons.txt. Each is a sprite."""

# Nine pixels square.
PLAY: bytes
CONTINUE: bytes
HEAD: bytes
APPLE: bytes
STAR: bytes
PORTAL: bytes
BLOCK: bytes
MAZE: bytes
WRAP: bytes
SPEED: bytes
FLAG: bytes
CUP: bytes
EYE: bytes
GEAR: bytes
SLIDERS: bytes
COLOURS: bytes
SOUND: bytes
PAD: bytes
SCREEN: bytes
PEN: bytes
AGAIN: bytes
HOME: bytes
STOP: bytes
LOCK: bytes

# Larger.
SNAKE: bytes
TROPHY: bytes
NO_MEDAL: bytes
FINISH_MEDAL: bytes
GEM_MEDAL: bytes
PAR_MEDAL: bytes
