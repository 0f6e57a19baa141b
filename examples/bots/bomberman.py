"""A Bomberman bot for the `turns` pace that speaks the protocol in docs/reference/bot-protocol.md.

games simulate bomberman --set mode=battle --set pace=turns --set players=2 \\
  --bot 'exec:python3 examples/bots/bomberman.py' --bot random
"""

import json
import sys

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def choose_move(view, seat, random):
    """Runs from bombs, drops one beside a block if it can get away, and wanders otherwise."""
    me, bombs = view["players"][seat], view["bombs"]
    here = (me["x"], me["y"])
    if is_threatened(here, bombs):
        return go(find_shelter(view, here, bombs))

    is_by_block = any(terrain(view, tile) == "+" for _, tile in neighbours(here))
    away = is_by_block and me["bombsLeft"] > 0 and find_shelter(view, here, [*bombs, me])
    if away:
        return {"bomb": True, "move": away}
    calm = [move for move, tile in exits(view, here) if not is_threatened(tile, bombs)]
    return go(calm and calm[random % len(calm)])


def go(move):
    return {"move": move} if move else {}


def is_threatened(tile, bombs):
    """Errs on the safe side: it forgets that walls stop a blast."""
    gaps = ((abs(bomb["x"] - tile[0]), abs(bomb["y"] - tile[1]), bomb["range"]) for bomb in bombs)
    return any(min(dx, dy) == 0 and dx + dy <= reach for dx, dy, reach in gaps)


def terrain(view, tile):
    x, y = tile
    return view["rows"][y][x] if 0 <= x < view["width"] and 0 <= y < view["height"] else "#"


def neighbours(tile):
    return [(move, (tile[0] + dx, tile[1] + dy)) for move, (dx, dy) in STEPS.items()]


def exits(view, tile):
    taken = {(thing["x"], thing["y"]) for thing in view["bombs"] + view["flames"]}
    return [
        (move, to) for move, to in neighbours(tile) if terrain(view, to) == "." and to not in taken
    ]


def find_shelter(view, start, bombs):
    """The first step of a shortest way out of every blast."""
    queue = exits(view, start)
    seen = {start} | {tile for _, tile in queue}
    for move, tile in queue:
        if not is_threatened(tile, bombs):
            return move
        for _, to in exits(view, tile):
            if to not in seen:
                seen.add(to)
                queue.append((move, to))
    return None


def main():
    sys.stdin.readline()  # The greeting, with the game and its options.
    print(json.dumps({"protocol": 1}), flush=True)
    for line in sys.stdin:
        turns = json.loads(line)["turns"]
        moves = [choose_move(turn["view"], turn["seat"], turn["random"]) for turn in turns]
        print(json.dumps({"moves": moves}), flush=True)


if __name__ == "__main__":
    main()
