"""One file for each screen. flow.py says which follows which."""
