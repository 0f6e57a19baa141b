"""A batch of games, split among Node processes. Each kind of environment wraps one."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from gymnasium.spaces import Box, Discrete
from numpy.typing import ArrayLike, NDArray

from games_env._changes import Mirror
from games_env._node import Node, NodeError
from games_env._pixels import draw

_RENDER_MODES = ["ansi", "rgb_array"]
METADATA: dict[str, Any] = {"render_modes": _RENDER_MODES, "render_fps": 5}

# The keyword arguments that are for the environment. The others are the game's options.
_SETTINGS = ("maxSteps", "rewards", "seats", "opponents", "frameSkip")


def _to_camel_case(value: Any) -> Any:
    """Spells the keys of nested dicts as the engine does, and leaves out those set to `None`."""
    if isinstance(value, list | tuple):
        return [_to_camel_case(item) for item in value]
    if not isinstance(value, Mapping):
        return value
    return {
        re.sub("_([a-z])", lambda match: match[1].upper(), str(key)): _to_camel_case(item)
        for key, item in value.items()
        if item is not None
    }


class Results:
    """What a reset or a step gives, with a row for each agent. The caller may keep the arrays."""

    def __init__(self, agents: int, shape: tuple[int, ...], action_count: int) -> None:
        self.rewards = np.empty(agents, np.float64)
        self.terminated = np.empty(agents, np.bool_)
        self.truncated = np.empty(agents, np.bool_)
        self.won = np.empty(agents, np.bool_)
        self.masks = np.empty((agents, action_count), np.int8)
        self.observations = np.empty((agents, *shape), np.uint8)
        # By game, the last observation and mask of an episode that was restarted in the same step.
        self.finals: dict[int, tuple[NDArray[np.uint8], NDArray[np.int8]]] = {}

    def parts(self, rows: slice, mirror: Mirror, has_finals: bool) -> Iterator[NDArray[Any]]:
        """The arrays that one process's frame fills, in the order of `src/batch.ts`."""
        yield self.rewards[rows]
        yield from (self.terminated[rows], self.truncated[rows], self.won[rows])
        yield self.masks[rows]
        yield from mirror.parts()
        self.observations[rows] = mirror.array
        if has_finals:
            for game in rows.start + np.flatnonzero(self.terminated[rows] | self.truncated[rows]):
                final = np.empty_like(self.observations[game]), np.empty_like(self.masks[game])
                self.finals[int(game)] = final
                yield from final

    def info(self, agent: int) -> dict[str, Any]:
        return {"action_mask": self.masks[agent], "is_success": bool(self.won[agent])}


class Batch:
    def __init__(
        self,
        game: str,
        arguments: Mapping[str, Any],
        render_mode: str | None,
        count: int = 1,
        workers: int = 1,
        autoreset: str = "disabled",
    ) -> None:
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(f"render_mode must be one of {_RENDER_MODES}, got {render_mode!r}")
        for name, number in (("num_envs", count), ("workers", workers)):
            if not isinstance(number, int | np.integer) or number < 1:
                raise ValueError(f"{name} must be an integer from 1, got {number!r}")
        options = _to_camel_case(arguments)
        settings = {key: options.pop(key) for key in _SETTINGS if key in options}
        self._settings = {**settings, "options": options, "autoreset": autoreset}
        self._game, self._count, self._render_mode = game, count, render_mode
        workers = min(workers, count)
        # The games that each process runs.
        self._game_ranges = [
            range(start, stop)
            for start, stop in pairwise(count * worker // workers for worker in range(workers + 1))
        ]
        self._nodes: list[Node] = []
        self._mirrors: dict[Node, Mirror] = {}
        self._latest: Results | None = None
        self._is_closed = False

        description = self._start()
        self.seats: list[int] = description["seats"]
        self.config: dict[str, Any] = description["config"]
        self.planes: list[str] = description["planes"]
        self._shape = tuple(description["observationShape"])
        self._bounds = np.array(description["planeBounds"], np.uint8)
        self._action_count: int = description["actionCount"]

    def make_spaces(self) -> tuple[Box, "Discrete[np.int64]"]:
        high = np.broadcast_to(self._bounds[:, None, None], self._shape)
        return Box(0, high, dtype=np.uint8), Discrete(self._action_count)

    def reset(self, seeds: Mapping[int, int | str | None]) -> Results:
        """Starts an episode in the given games. A reset of them all replaces lost processes."""
        if len(seeds) == self._count and not self._is_closed and not self._is_running():
            self._start()
        if len(seeds) < self._count:
            self._latest_results()
        with self._exchange():
            for node, game_range in zip(self._nodes, self._game_ranges, strict=True):
                games = [
                    (game - game_range.start, None if seeds[game] is None else str(seeds[game]))
                    for game in game_range
                    if game in seeds
                ]
                node.send_json(call="reset", games=games)
            return self._receive(has_finals=False)

    def step(self, actions: ArrayLike) -> Results:
        latest = self._latest_results()
        if self._settings["autoreset"] == "disabled":
            has_ended = latest.terminated | latest.truncated
            if has_ended.reshape(self._count, -1).all(axis=1).any():
                raise ResetNeeded("an episode is over; call reset() before the next step")
        numbers = self._read_actions(actions)
        with self._exchange():
            for node, game_range in zip(self._nodes, self._game_ranges, strict=True):
                node.send_actions(numbers[self._rows_of(game_range)])
            return self._receive(has_finals=self._settings["autoreset"] == "same-step")

    def step_each(self, actions: list[Any]) -> Results:
        """Like `step`, for actions given one by one. An error names any that is not a scalar."""
        for action in actions:
            if np.ndim(action) > 0:
                raise self._wrong_action(repr(action))
        return self.step(actions)

    def action_masks(self) -> NDArray[np.bool_]:
        return self._latest_results().masks.astype(np.bool_)

    def render(self, index: int) -> str | NDArray[np.uint8] | None:
        if self._render_mode is None:
            return None
        text: str = self.query("text", index)
        if self._render_mode == "ansi":
            return text
        return draw(self._game, text.split("\n")[: self._shape[1]])

    def save_replay(self, path: str | PathLike[str], index: int) -> None:
        Path(path).write_text(json.dumps(self.query("replay", index)) + "\n", encoding="utf-8")

    def query(self, call: str, index: int) -> Any:
        self._latest_results()
        for node, game_range in zip(self._nodes, self._game_ranges, strict=True):
            if index in game_range:
                with self._exchange():
                    return node.call(call=call, index=index - game_range.start)
        raise ValueError(f"index must be an integer from 0 to {self._count - 1}, got {index!r}")

    def close(self) -> None:
        self._is_closed = True
        self._stop()

    def _start(self) -> Any:
        self._stop()
        self._nodes, self._mirrors, self._latest = [], {}, None
        try:
            for game_range in self._game_ranges:
                self._nodes.append(Node())
                settings = {**self._settings, "count": len(game_range)}
                self._nodes[-1].send_json(call="create", game=self._game, settings=settings)
            return [node.receive_json() for node in self._nodes].pop()
        except BaseException:
            self._stop()
            raise

    def _stop(self) -> None:
        for node in self._nodes:
            node.close()

    def _is_running(self) -> bool:
        return bool(self._nodes) and all(node.is_running for node in self._nodes)

    def _check_is_running(self) -> None:
        if self._is_closed:
            raise ClosedEnvironmentError("the environment is closed")
        if not self._is_running():
            raise NodeError(
                "the games were lost when Node ended, a call was interrupted or Python forked; "
                "call reset() to start new ones"
            )

    def _latest_results(self) -> Results:
        self._check_is_running()
        if self._latest is None:
            raise ResetNeeded("call reset() first")
        return self._latest

    @contextmanager
    def _exchange(self) -> Iterator[None]:
        """Stops the processes if a request is interrupted: a half-read reply corrupts the next."""
        self._check_is_running()
        try:
            yield
        except ValueError:
            raise
        except BaseException:
            self._stop()
            raise

    def _rows_of(self, game_range: range) -> slice:
        return slice(game_range.start * len(self.seats), game_range.stop * len(self.seats))

    def _read_actions(self, actions: ArrayLike) -> NDArray[np.float64]:
        """Returns floats, so that the engine can report an invalid action as it was given."""
        given, agents = np.asarray(actions), self._count * len(self.seats)
        if given.shape != (agents,):
            wanted = f"a list of {agents} integers from 0 to {self._action_count - 1}"
            raise ValueError(f"actions must be {wanted}, got the shape {given.shape}")
        if given.dtype.kind not in "iuf":
            raise self._wrong_action(np.array2string(given.squeeze(), threshold=10))
        numbers = given.astype(np.float64)
        if len(self._nodes) > 1:
            # An invalid action must step no game, so send it first, to its own process only.
            # That process answers with the engine's error, which is raised here.
            is_valid = np.isin(numbers, np.arange(self._action_count))
            for node, game_range in zip(self._nodes, self._game_ranges, strict=True):
                if not is_valid[self._rows_of(game_range)].all():
                    with self._exchange():
                        node.send_actions(numbers[self._rows_of(game_range)])
                        node.receive_json()
        return numbers

    def _wrong_action(self, got: str) -> ValueError:
        wanted = f"an integer from 0 to {self._action_count - 1}"
        return ValueError(f"action must be {wanted}, got {got}")

    def _receive(self, has_finals: bool) -> Results:
        results = Results(self._count * len(self.seats), self._shape, self._action_count)
        for node, game_range in zip(self._nodes, self._game_ranges, strict=True):
            rows = self._rows_of(game_range)
            if node not in self._mirrors:
                self._mirrors[node] = Mirror(results.observations[rows].shape)
            node.receive_arrays(results.parts(rows, self._mirrors[node], has_finals))
        self._latest = results
        return results
