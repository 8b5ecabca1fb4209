"""Importing this registers gridcade's environments with Gymnasium."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "gridcade.envs needs Gymnasium. Install it with `pip install gymnasium`.", name=error.name
    ) from error

from .single import GameEnv
from .vector import GameVectorEnv

__all__ = ["GameEnv", "GameVectorEnv"]

# Each game's arrays are defined in the engine, in src/bots/gym/.
_GAMES = {
    "gridcade/Bubbles-v0": "bubbles",
    "gridcade/Tinselmoth-v0": "tinselmoth",
    "gridcade/Drystone-v0": "drystone",
    "gridcade/OneOverTwo-v0": "one-over-two",
}

for _name, _game in _GAMES.items():
    gymnasium.register(
        _name,
        entry_point="gridcade.envs:GameEnv",
        vector_entry_point="gridcade.envs:GameVectorEnv",
        kwargs={"game": _game},
    )
