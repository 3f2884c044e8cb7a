import random

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


def steer(game):
    food = game.food or game.head  # a level may have none for a while

    def cost(way):
        x, y = game.head[0] + STEPS[way][0], game.head[1] + STEPS[way][1]
        distance = abs(x - food[0]) + abs(y - food[1])
        return distance + random.random() if game.is_free(x, y) else 1000

    return min("NESW", key=cost)
