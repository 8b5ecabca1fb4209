"""The rules of gridcade's games. They run in Node, which starts with the first call."""

from collections.abc import Sequence

from ._engine import EngineError
from ._engine import ask as _ask
from .games import Game, IllegalMoveError, State, View
from .games import all_games as _all_games
from .games import call as _call

__all__ = [
    "EngineError",
    "Game",
    "IllegalMoveError",
    "State",
    "View",
    "bubbles",
    "drystone",
    "mend",
    "one_over_two",
    "tag",
    "tetris",
    "tinselmoth",
    "trails",
]

bubbles = Game("bubbles", _ask)
drystone = Game("drystone", _ask)
mend = Game("mend", _ask)
one_over_two = Game("one-over-two", _ask)
tag = Game("tag", _ask)
tinselmoth = Game("tinselmoth", _ask)
trails = Game("trails", _ask)


def tetris(grid: Sequence[Sequence[str]]) -> int:
    """The number of complete lines in rows of "x" and " ". A bad grid is a ValueError."""
    lines: int = _call(_ask, "", "tetris", grid)
    return lines


def __getattr__(name: str) -> Game:
    """Any other game that the engine has."""
    # Python looks here before it imports a submodule, and tools look for names of their own.
    if name != "envs" and not name.startswith("_"):
        game = _all_games(_ask).get(name)
        if game:
            globals()[name] = game
            return game
    raise AttributeError(f"module 'gridcade' has no attribute {name!r}")
