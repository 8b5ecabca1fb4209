"""Many games as one Gymnasium vector environment."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.utils.seeding import np_random
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._batch import (
    METADATA,
    Batch,
    Mask,
    Observation,
    Order,
    check_render_mode,
    game_seed,
    refuse_options,
)


class GameVectorEnv(VectorEnv[Observation, Any, NDArray[Any]]):
    """Gives what a SyncVectorEnv of GameEnv gives, with one exchange for each step.

    The step after a game's last starts its next game: the action is ignored, and earns 0.
    """

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        **options: object,
    ) -> None:
        if num_envs < 1:
            raise ValueError(f"num_envs is at least 1, not {num_envs}.")
        self.num_envs = num_envs
        self.render_mode = check_render_mode(render_mode)
        self._batch = Batch(game, options, num_envs)
        self.single_observation_space = self._batch.observation_space
        self.single_action_space = self._batch.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.action_names = self._batch.action_names
        # As in gymnasium.make, -1 means no limit.
        self._limit = max_episode_steps if max_episode_steps and max_episode_steps > 0 else np.inf
        self._generators = [np_random()[0] for _ in range(num_envs)]
        self._steps = np.zeros(num_envs, np.int64)
        self._ended = np.zeros(num_envs, np.bool_)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """Game n takes `seed + n`, or a list's nth. options["reset_mask"] picks some games."""
        options = dict(options or {})
        chosen = np.asarray(options.pop("reset_mask", [True] * self.num_envs), np.bool_)
        refuse_options(options)
        if isinstance(seed, Sequence):
            seeds = list(seed)
        else:
            super().reset(seed=seed)
            seeds = [None if seed is None else seed + n for n in range(self.num_envs)]
        if len(seeds) != self.num_envs or chosen.shape != (self.num_envs,):
            raise ValueError(f"A list of seeds or a reset_mask needs {self.num_envs} entries.")
        if not chosen.all():
            self._batch.started()

        orders: list[Order] = [None] * self.num_envs
        for n in np.flatnonzero(chosen).tolist():
            if seeds[n] is not None:
                self._generators[n] = np_random(seeds[n])[0]
            orders[n] = game_seed(seeds[n], self._generators[n])
        observations, _, _ = self._batch.step(orders)
        self._steps[chosen] = 0
        self._ended[chosen] = False
        return observations, self._info()

    def step(
        self, actions: Any
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        orders: list[Order] = self._batch.checked(actions, (self.num_envs,))
        for n in np.flatnonzero(self._ended).tolist():
            orders[n] = game_seed(None, self._generators[n])
        observations, rewards, terminated = self._batch.step(orders)
        rewards[self._ended] = 0
        self._steps = np.where(self._ended, 0, self._steps + 1)
        truncated = self._steps >= self._limit
        self._ended = terminated | truncated
        return observations, rewards, terminated, truncated, self._info()

    def action_masks(self) -> Mask:
        """A row for each game, with 1 for each action that is legal now."""
        return self._batch.masks.copy()

    def render(self) -> Any:
        """With render_mode="ansi", each game's position as text."""
        return tuple(self._batch.render()) if self.render_mode else None

    def _info(self) -> dict[str, Any]:
        # Gymnasium pairs each key with one that tells which games have it.
        return {
            "action_mask": self.action_masks(),
            "_action_mask": np.ones(self.num_envs, np.bool_),
            "score": self._batch.scores.copy(),
            "_score": np.ones(self.num_envs, np.bool_),
        }
