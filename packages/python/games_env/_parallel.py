"""Bomberman as a PettingZoo parallel environment."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import Space
from gymnasium.utils import EzPickle
from numpy.typing import NDArray

from games_env._batch import METADATA, Batch
from games_env._env import OneGame

try:
    from pettingzoo import ParallelEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("parallel_env needs PettingZoo: pip install pettingzoo") from error

_IDLE = 0


class BombermanParallelEnv(OneGame, ParallelEnv, EzPickle):  # type: ignore[misc]  # It has no types.
    """The agent in seat `n` is `player_n`. It stays in `agents` while a teammate is in the game."""

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        EzPickle.__init__(self, render_mode, **options)
        self._batch = Batch("bomberman", {"seats": "all", **options}, render_mode)
        self.metadata = {**METADATA, "name": "bomberman_v0", "is_parallelizable": True}
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in self._batch.seats]
        self.agents: list[str] = []
        spaces = {agent: self._batch.make_spaces() for agent in self.possible_agents}
        self.observation_spaces = {agent: pair[0] for agent, pair in spaces.items()}
        self.action_spaces = {agent: pair[1] for agent, pair in spaces.items()}

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | str | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, NDArray[np.uint8]], dict[str, dict[str, Any]]]:
        results = self._batch.reset({0: seed})
        self.agents = list(self.possible_agents)
        rows = self._rows()
        return (
            {agent: results.observations[row] for agent, row in rows},
            {agent: results.info(row) for agent, row in rows},
        )

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[
        dict[str, NDArray[np.uint8]],
        dict[str, float],
        dict[str, bool],
        dict[str, bool],
        dict[str, dict[str, Any]],
    ]:
        """Needs an action for each of `agents`. One for an agent that has ended is ignored."""
        if not set(self.agents) <= set(actions) <= set(self.possible_agents):
            raise ValueError(f"actions must be for the agents {self.agents}, got {list(actions)}")
        results = self._batch.step_each(
            [actions[agent] if agent in self.agents else _IDLE for agent in self.possible_agents]
        )
        rows = self._rows()
        has_ended = results.terminated | results.truncated
        self.agents = [agent for agent, row in rows if not has_ended[row]]
        return (
            {agent: results.observations[row] for agent, row in rows},
            {agent: float(results.rewards[row]) for agent, row in rows},
            {agent: bool(results.terminated[row]) for agent, row in rows},
            {agent: bool(results.truncated[row]) for agent, row in rows},
            {agent: results.info(row) for agent, row in rows},
        )

    def action_masks(self) -> dict[str, NDArray[np.bool_]]:
        """For each of `agents` and each action, whether it would have an effect."""
        masks = self._batch.action_masks()
        return {agent: masks[row] for agent, row in self._rows()}

    def _rows(self) -> list[tuple[str, int]]:
        return [(agent, self.possible_agents.index(agent)) for agent in self.agents]
