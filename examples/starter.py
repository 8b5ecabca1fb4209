# A Bubbles bot to start from: it plays beside as many bubbles as it can.
#   gridcade arena bubbles --bot examples/starter.py --bot greedy
import json
import sys


def bubbles_around(board, move):
    x, y = "abcdefgh".index(move[0]), int(move[1]) - 1
    rows = board[max(y - 1, 0) : y + 2]
    return sum(row[max(x - 1, 0) : x + 2].count("o") for row in rows)


def choose(turn):
    if turn["game"] != "bubbles":
        return turn["moves"][0]
    board = turn["view"]["board"]
    return max(turn["moves"], key=lambda move: bubbles_around(board, move))


# The arena needs only choose. These lines also let the file run as a command, as a bot in
# any other language does: --bot "python3 examples/starter.py"
if __name__ == "__main__":
    for line in sys.stdin:
        # A command's standard output is for moves. To debug, print(..., file=sys.stderr).
        print(choose(json.loads(line)), flush=True)
