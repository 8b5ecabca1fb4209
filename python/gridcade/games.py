"""The rules of a game, as calls to the engine.

The workshop runs this file alone in the browser, so it imports nothing of the package.
"""

import json
import operator
from collections.abc import Callable
from typing import Any, NoReturn

Ask = Callable[[str], str]
"""Carries a line of JSON to the engine, and brings back its answer."""

View = dict[str, Any]


class IllegalMoveError(Exception):
    """A move that the rules do not allow here. The message says why."""


class State:
    """A position with its hidden luck. It never changes; `view` tells what is in it."""

    __slots__ = ("_game", "_text")
    _game: str
    _text: str

    def __init__(self, game: str, text: str) -> None:
        object.__setattr__(self, "_game", game)
        object.__setattr__(self, "_text", text)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A state never changes. play(state, move) gives the next one.")

    def __getitem__(self, name: object) -> NoReturn:
        raise TypeError("A state cannot be read. view(state) gives a dict that can.")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and (self._game, self._text) == (other._game, other._text)

    def __hash__(self) -> int:
        return hash(self._text)

    def __reduce__(self) -> tuple[type["State"], tuple[str, str]]:
        return State, (self._game, self._text)

    def __repr__(self) -> str:
        return f"<a state of {self._game}>"


def _plain(value: Any) -> Any:
    """What JSON can carry of a value that it does not know, such as one of NumPy's."""
    if isinstance(value, State):
        raise ValueError("That is a state, which does not belong here. view(state) gives its view.")
    if hasattr(value, "tolist"):
        return value.tolist()
    try:
        return operator.index(value)
    except TypeError:
        raise ValueError(f"The rules cannot use a {type(value).__name__}.") from None


_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False, default=_plain).encode


def call(ask: Ask, game: str, name: str, *args: object) -> Any:
    """The engine's result for one call. Its errors are raised as Python's."""
    reply = json.loads(ask(_encode({"game": game, "call": name, "args": args})))
    if "error" in reply:
        is_illegal = reply["error"]["name"] == "IllegalMoveError"
        raise (IllegalMoveError if is_illegal else ValueError)(reply["error"]["message"])
    return reply["result"]


class Game:
    """A game's rules: a pure function of its seed, its options and its moves."""

    def __init__(self, id: str, ask: Ask) -> None:
        self.id = id
        self._ask = ask

    def __repr__(self) -> str:
        return f"<the game {self.id}>"

    def start(self, seed: str, **options: object) -> State:
        """The first state. A bad seed or option is a ValueError."""
        return State(self.id, self._call("start", seed, options))

    def moves(self, state: State) -> list[str]:
        """The legal moves; none once the game is over."""
        moves: list[str] = self._call("moves", self._text_of(state))
        return moves

    def play(self, state: State, move: str) -> State:
        """The state after a move. The old one is unchanged. IllegalMoveError says why not."""
        return State(self.id, self._call("play", self._text_of(state), move))

    def view(self, state: State) -> View:
        """All that the player may know, and no more."""
        view: View = self._call("view", self._text_of(state))
        return view

    def suppose(self, view: View, seed: str) -> State:
        """A state with this view and the rest drawn from `seed`, for looking ahead."""
        return State(self.id, self._call("suppose", view, seed))

    def placements(self, state: State) -> list[dict[str, Any]]:
        """In Drystone, every way to set the stone: its `moves`, `cells` and `swap`."""
        placements: list[dict[str, Any]] = self._call("placements", self._text_of(state))
        return placements

    def solutions(self, state: State, limit: int = 100) -> list[list[str]]:
        """In a puzzle, the ways to solve it from here, each a list of moves."""
        solutions: list[list[str]] = self._call("solutions", self._text_of(state), limit)
        return solutions

    def _call(self, name: str, *args: object) -> Any:
        return call(self._ask, self.id, name, *args)

    def _text_of(self, state: object) -> str:
        if not isinstance(state, State):
            what = "a view, not a state" if isinstance(state, dict) else "not a state"
            raise ValueError(
                f"That is {what}. Get one from start or play, or from suppose(view, seed)."
            )
        if state._game != self.id:
            raise ValueError(f"That is a state of {state._game}, not of {self.id}.")
        return state._text


def all_games(ask: Ask) -> dict[str, Game]:
    """Every game of the engine, by its name in Python, such as `one_over_two`."""
    return {id.replace("-", "_"): Game(id, ask) for id in call(ask, "", "games")}
