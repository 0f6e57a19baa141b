"""A Minesweeper bot that speaks the protocol in docs/reference/bot-protocol.md.

games simulate minesweeper --bot 'exec:python3 examples/bots/minesweeper.py'
"""

import json
import sys


def choose_move(rows, random):
    """Follows the first number that settles its neighbours, and guesses if none does."""
    board = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
    for (x, y), symbol in board.items():
        if symbol not in "12345678":
            continue
        around = [(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
        covered = [cell for cell in around if board.get(cell) == "#"]
        unflagged = int(symbol) - sum(board.get(cell) == "F" for cell in around)
        if covered and unflagged == 0:
            return [command("chord", (x, y))]
        if covered and unflagged == len(covered):
            return [command("flag", cell) for cell in covered]
    covered = [cell for cell, symbol in board.items() if symbol == "#"]
    return [command("reveal", covered[random % len(covered)])]


def command(kind, cell):
    return {"type": kind, "x": cell[0], "y": cell[1]}


def main():
    sys.stdin.readline()  # The greeting, with the game and its options.
    print(json.dumps({"protocol": 1}), flush=True)
    for line in sys.stdin:
        turns = json.loads(line)["turns"]
        moves = [choose_move(turn["view"]["rows"], turn["random"]) for turn in turns]
        print(json.dumps({"moves": moves}), flush=True)


if __name__ == "__main__":
    main()
