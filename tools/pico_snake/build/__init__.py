"""From the firmware's source and a board to the files that go on the Pico."""
