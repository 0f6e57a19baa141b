"""Many games as a Gymnasium vector environment, stepped in one exchange with each process."""

from collections.abc import Sequence
from os import PathLike
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from games_env._batch import METADATA, Batch, Results
from games_env._env import with_one_seat

_AUTORESET = {
    AutoresetMode.NEXT_STEP: "next-step",
    AutoresetMode.SAME_STEP: "same-step",
    AutoresetMode.DISABLED: "disabled",
}


class GameVectorEnv(VectorEnv[NDArray[np.uint8], ArrayLike, NDArray[Any]]):
    """Made by `gymnasium.make_vec`. `workers` is how many Node processes share the games."""

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        workers: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        **options: Any,
    ) -> None:
        # Gymnasium closes an environment that is collected, even one whose options were refused.
        self.closed = True
        mode = AutoresetMode(autoreset_mode)
        options = with_one_seat({"max_steps": max_episode_steps, **options})
        self._batch = Batch(game, options, render_mode, num_envs, workers, _AUTORESET[mode])
        self.closed = False
        self.num_envs = num_envs
        self._everyone = np.ones(num_envs, np.bool_)
        self.render_mode = render_mode
        self.metadata = {**METADATA, "autoreset_mode": mode}
        self.planes = self._batch.planes
        self.config = self._batch.config
        self.single_observation_space, self.single_action_space = self._batch.make_spaces()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | str | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Game `i` is given `seed + i`. `options["reset_mask"]` picks the games to reset."""
        seeds: Sequence[int | str | None]
        if seed is None:
            seeds = [None] * self.num_envs
        elif isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds = range(int(seed), int(seed) + self.num_envs)
        elif np.array(seed, dtype=object).shape != (self.num_envs,):
            raise ValueError(f"seed must be an integer or a list of {self.num_envs}, got {seed!r}")
        else:
            seeds = seed
        chosen = np.array((options or {}).get("reset_mask", self._everyone))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans, got {chosen!r}")
        results = self._batch.reset({game: seeds[game] for game in np.flatnonzero(chosen).tolist()})
        return results.observations, _info(results.masks, np.zeros_like(chosen), chosen)

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.uint8], NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        results = self._batch.step(actions)
        everyone = self._everyone
        if results.finals:
            info = _info(results.masks, ~everyone, everyone) | _final_info(results)
        else:
            info = _info(results.masks, results.won, everyone)
        return results.observations, results.rewards, results.terminated, results.truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """For each game and each action, whether it would have an effect."""
        return self._batch.action_masks()

    def render(self) -> tuple[Any, ...]:
        return tuple(self._batch.render(index) for index in range(self.num_envs))

    def digest(self, index: int) -> str:
        """A hash of one game as it stands."""
        return str(self._batch.query("digest", index))

    def save_replay(self, path: str | PathLike[str], index: int) -> None:
        """Saves one game's latest episode that has had a step, so a reset does not lose it."""
        self._batch.save_replay(path, index)

    def close_extras(self, **kwargs: Any) -> None:
        self._batch.close()


def _info(
    masks: NDArray[np.int8], won: NDArray[np.bool_], is_given: NDArray[np.bool_]
) -> dict[str, Any]:
    """In Gymnasium's form, where `_key` tells which games have a value for `key`."""
    return {
        "action_mask": masks,
        "_action_mask": is_given.copy(),
        "is_success": won,
        "_is_success": is_given.copy(),
    }


def _final_info(results: Results) -> dict[str, Any]:
    has_ended = results.terminated | results.truncated
    observations = np.full(len(has_ended), None, dtype=object)
    masks = np.zeros_like(results.masks)
    for game, (observation, mask) in results.finals.items():
        observations[game], masks[game] = observation, mask
    return {
        "final_obs": observations,
        "_final_obs": has_ended.copy(),
        "final_info": _info(masks, results.won, has_ended),
        "_final_info": has_ended,
    }
