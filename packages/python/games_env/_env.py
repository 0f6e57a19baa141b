"""One game as a Gymnasium environment."""

from os import PathLike
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils import EzPickle
from numpy.typing import NDArray

from games_env._batch import METADATA, Batch


def with_one_seat(options: dict[str, Any]) -> dict[str, Any]:
    """A Gymnasium environment has one agent, so it takes `seat` in place of `seats`."""
    if "seats" in options:
        raise ValueError("a Gymnasium environment has one `seat`; for `seats`, use parallel_env")
    seat = options.get("seat")
    return {**options, "seat": None, "seats": None if seat is None else [seat]}


class OneGame:
    """What the Gymnasium and the PettingZoo environment both offer for their single game."""

    _batch: Batch

    @property
    def planes(self) -> list[str]:
        """The names of an observation's planes, in order."""
        return self._batch.planes

    @property
    def config(self) -> dict[str, Any]:
        """The options that a player may know, with every default filled in."""
        return self._batch.config

    def render(self) -> Any:
        """The whole game with no fog: text for `ansi`, or an array of pixels for `rgb_array`."""
        return self._batch.render(0)

    def digest(self) -> str:
        """A hash of the game as it stands."""
        return str(self._batch.query("digest", 0))

    def save_replay(self, path: str | PathLike[str]) -> None:
        """Saves the latest episode that has had a step, so a reset does not lose it."""
        self._batch.save_replay(path, 0)

    def close(self) -> None:
        self._batch.close()


class GameEnv(OneGame, gymnasium.Env[NDArray[np.uint8], Any], EzPickle):
    """Made by `gymnasium.make`. The keyword arguments are the engine's options and settings."""

    metadata = METADATA

    def __init__(self, game: str, render_mode: str | None = None, **options: Any) -> None:
        EzPickle.__init__(self, game, render_mode, **options)
        self._batch = Batch(game, with_one_seat(options), render_mode)
        self.render_mode = render_mode
        # `SyncVectorEnv` writes its autoreset mode into this.
        self.metadata = dict(METADATA)
        self.observation_space, self.action_space = self._batch.make_spaces()

    def reset(
        self, *, seed: int | str | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """`seed` is the game's own, so it may also be the text that a replay has for its seed."""
        if not isinstance(seed, str):
            super().reset(seed=seed)
        results = self._batch.reset({0: seed})
        return results.observations[0], results.info(0)

    def step(self, action: Any) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        results = self._batch.step_each([action])
        return (
            results.observations[0],
            float(results.rewards[0]),
            bool(results.terminated[0]),
            bool(results.truncated[0]),
            results.info(0),
        )

    def action_masks(self) -> NDArray[np.bool_]:
        """For each action, whether it would have an effect."""
        mask: NDArray[np.bool_] = self._batch.action_masks()[0]
        return mask
