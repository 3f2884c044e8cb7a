def reachable(start, floor):
    """The points of `floor` that are joined to `start`."""
    seen, frontier = {start}, [start]
    while frontier:
        x, y = frontier.pop()
        beside = ({(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & floor) - seen
        seen |= beside
        frontier += beside
    return seen
