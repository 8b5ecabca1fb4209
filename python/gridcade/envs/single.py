"""One game as a Gymnasium environment."""

from typing import Any

import gymnasium

from ._batch import METADATA, Batch, Mask, Observation, check_render_mode, game_seed, refuse_options


class GameEnv(gymnasium.Env[Observation, Any]):
    """The rewards add up to the score. An illegal action changes nothing, and earns 0."""

    metadata = dict(METADATA)

    def __init__(self, game: str, render_mode: str | None = None, **options: object) -> None:
        self.render_mode = check_render_mode(render_mode)
        self._batch = Batch(game, options, 1)
        self.observation_space = self._batch.observation_space
        self.action_space = self._batch.action_space
        self.action_names = self._batch.action_names

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        refuse_options(options)
        super().reset(seed=seed)
        observations, _, _ = self._batch.step([game_seed(seed, self.np_random)])
        return observations[0], self._info()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        observations, rewards, over = self._batch.step([self._batch.checked(action, ())])
        return observations[0], float(rewards[0]), bool(over[0]), False, self._info()

    def action_masks(self) -> Mask:
        """1 for each action that is legal now, and 0 for the others."""
        mask: Mask = self._batch.masks[0].copy()
        return mask

    def render(self) -> Any:
        """With render_mode="ansi", the position as text."""
        return self._batch.render()[0] if self.render_mode else None

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.action_masks(), "score": int(self._batch.scores[0])}
