"""`python -m pico_snake`, for where pip's scripts are not on the PATH."""

import sys

from pico_snake.cli import main

sys.exit(main())
