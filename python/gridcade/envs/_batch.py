"""Some games of one kind, which take each step in one exchange with the engine."""

import binascii
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from .._engine import ask
from ..games import call

Observation = NDArray[np.uint8]
Mask = NDArray[np.int8]

Order = int | str | None
"""An action, a seed to start anew from, or None to stay as it is."""

METADATA = {"render_modes": ["ansi"], "render_fps": 2}


def game_seed(seed: int | None, generator: np.random.Generator) -> str:
    """Seed 7 is the game that "7" is everywhere else. The games after it are drawn."""
    return str(generator.integers(2**63) if seed is None else seed)


def check_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "ansi"):
        raise ValueError(f'There is no render_mode {mode!r}. Choose "ansi", which gives text.')
    return mode


def refuse_options(options: dict[str, Any] | None) -> None:
    if options:
        raise ValueError(f"Give a game's options to make or make_vec, not to reset: {options}.")


class Batch:
    """It holds the states itself, as text, so a copy or a pickle of it plays on alone."""

    def __init__(self, game: str, options: dict[str, Any], size: int) -> None:
        layout = call(ask, game, "layout", options)
        high = np.array(layout["high"], np.uint8).reshape(layout["shape"])
        self.game = game
        self.options = options
        self.action_names: tuple[str, ...] = tuple(layout["actions"])
        self.observation_space = spaces.Box(0, high, dtype=np.uint8)
        self.action_space: spaces.Space[Any] = spaces.Discrete(len(self.action_names))
        self.states: str | None = None
        self.scores = np.zeros(size, np.int64)
        self.masks: Mask = np.zeros((size, len(self.action_names)), np.int8)

    def started(self) -> str:
        if self.states is None:
            raise ResetNeeded("There is no game yet. Call reset() first.")
        return self.states

    def checked(self, actions: object, shape: tuple[int, ...]) -> Any:
        """The actions as Python's numbers, if each is in the action space."""
        self.started()
        array, count = np.asarray(actions), len(self.action_names)
        if array.shape != shape:
            raise ValueError(f"Give one action for each game: shape {shape}, not {array.shape}.")
        if array.dtype.kind not in "iu" or array.min() < 0 or array.max() >= count:
            raise ValueError(f"An action is a whole number from 0 to {count - 1}, not {actions!r}.")
        return array.tolist()

    def step(
        self, orders: Sequence[Order]
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_]]:
        """The observations, the changes in score, and which games are over."""
        reply = call(ask, self.game, "step", self.options, self.states or "[]", orders)
        numbers = np.frombuffer(binascii.a2b_base64(reply["numbers"]), np.uint8)
        rows = numbers.reshape(len(orders), -1)
        split = self.observation_space.high.size
        scores = np.array(reply["scores"], np.int64)
        gains = (scores - self.scores).astype(np.float64)
        masks = rows[:, split:-1].astype(np.int8)
        self.states, self.scores, self.masks = reply["states"], scores, masks
        observations = rows[:, :split].copy().reshape(-1, *self.observation_space.shape)
        return observations, gains, rows[:, -1] == 1

    def render(self) -> list[str]:
        texts: list[str] = call(ask, self.game, "render", self.started())
        return texts
