"""`pico-snake setup`: a board file made from what a person sees and presses."""
