"""Plays a policy as a program of the bot protocol. Node turns the views into observations."""

import contextlib
import json
import os
import sys
from collections.abc import Callable, Iterator
from typing import Any, TextIO

import numpy as np
from numpy.typing import NDArray

from games_env._node import Node

_PROTOCOL = 1

Policy = Callable[[NDArray[np.uint8], NDArray[np.int8]], Any]


def serve(policy: Policy, *, batched: bool = False, frame_skip: int = 1) -> None:
    """Speaks the bot protocol on standard input and output, until the input ends.

    `policy(observation, mask)` is given what the environment would show, and returns an action.
    With `batched`, it is given the turns of many games, stacked, and returns an action for each.
    `frame_skip` is Bomberman's, as in the environment. What the policy prints goes to stderr.
    """
    if not callable(policy):
        raise ValueError(f"policy must be a function of an observation and a mask, got {policy!r}")
    with _reserve_stdout() as answers, contextlib.closing(Node()) as node:
        for number, line in enumerate(sys.stdin.buffer):
            answer: dict[str, Any]
            if number == 0:
                node.call(
                    call="serve", greeting=json.loads(line), settings={"frameSkip": frame_skip}
                )
                answer = {"protocol": _PROTOCOL}
            else:
                actions = _choose(policy, batched, *_observe(node, line.decode()))
                answer = {"moves": node.call(call="actions", actions=actions)}
            print(json.dumps(answer), file=answers, flush=True)


@contextlib.contextmanager
def _reserve_stdout() -> Iterator[TextIO]:
    """Works on the descriptor, so that it also moves what a library's C code prints.

    What was printed earlier and still waits in the buffer goes to stderr too.
    """
    with open(os.dup(1), "w", encoding="utf-8") as answers:
        os.dup2(2, 1)
        try:
            with contextlib.redirect_stdout(sys.stderr):
                yield answers
        finally:
            sys.stdout.flush()


def _observe(node: Node, message: str) -> tuple[NDArray[np.uint8], NDArray[np.int8]]:
    sizes = node.call(call="turns", line=message)
    observations = np.empty(sizes["shape"], np.uint8)
    masks = np.empty((len(observations), sizes["actionCount"]), np.int8)
    node.send_json(call="observations")
    node.receive_arrays([observations, masks])
    return observations, masks


def _choose(
    policy: Policy, batched: bool, observations: NDArray[np.uint8], masks: NDArray[np.int8]
) -> list[Any]:
    if not batched or len(masks) == 0:
        return [_to_json(policy(*turn)) for turn in zip(observations, masks, strict=True)]
    actions = np.asarray(policy(observations, masks))
    if actions.shape != (len(masks),):
        raise ValueError(f"the policy must return {len(masks)} actions, got shape {actions.shape}")
    return [_to_json(action) for action in actions]


def _to_json(action: Any) -> Any:
    """A number of any library as Python's own. Anything else as text, for the engine to refuse."""
    value = np.asarray(action)
    is_number = value.size == 1 and value.dtype.kind in "iuf" and np.isfinite(value).all()
    return value.item() if is_number else repr(action)
