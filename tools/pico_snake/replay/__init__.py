"""Pages that show recorded games. They hold states and pictures, and none of the rules."""
