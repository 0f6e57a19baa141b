"""A small neural network that plays Bomberman. Given a file of weights, this program is a bot:

games simulate bomberman --bot 'exec:python3 examples/python/agent.py after.npz' ...
"""

import sys

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

import games_env

# The game that it is made for, as options of the engine.
DUEL = {"players": 2, "width": 9, "height": 9, "rules": {"suddenDeathTick": 100}}
# Indexes into `env.planes`.
WALL, BLOCK, FLAME, CLOSING, FUSE, RANGE = range(6)
POWER_UPS, SELF, RIVAL, BOMBS_LEFT = slice(7, 11), 15, 16, 19
REACH, HIDDEN, ACTIONS = 3, 128, 10
INPUTS = 6 * (2 * REACH + 1) ** 2 + 5


def find_danger(observations):
    """By tile: 12 in a flame, less the later a blast or a wall comes, and 0 where none does."""
    fuse, closing = observations[:, FUSE], observations[:, CLOSING]
    urgency = (11 - fuse) * (fuse > 0)
    danger = np.maximum(urgency, (11 - closing) * (closing > 0))
    danger[observations[:, FLAME] > 0] = 12
    is_open = observations[:, WALL] + observations[:, BLOCK] == 0
    for step in (1, -1, fuse.shape[2], -fuse.shape[2]):
        blast, reach = urgency, observations[:, RANGE]
        while reach.any():
            # Rolling the flattened maps moves each blast one tile, until a wall or a block.
            reach = np.roll(reach - (reach > 0), step) * is_open
            blast = np.roll(blast, step) * is_open
            danger = np.maximum(danger, blast)
            blast *= reach > 0
    return danger


def to_features(observations):
    """The tiles round the player, and where the rival and the middle of the map are from there."""
    count, _, height, width = observations.shape
    maps = np.zeros((count, 6, height + 2 * REACH, width + 2 * REACH), np.uint8)
    inner = maps[:, :, REACH:-REACH, REACH:-REACH]
    inner[:, 0] = observations[:, WALL] + observations[:, BLOCK] + observations[:, FUSE] == 0
    inner[:, 1] = observations[:, BLOCK]
    inner[:, 2] = observations[:, POWER_UPS].max(axis=1)
    inner[:, 3] = observations[:, RIVAL]
    inner[:, 4] = find_danger(observations)
    inner[:, 5] = inner[:, 4] > 0

    games = np.arange(count)
    y, x = np.divmod(observations[:, SELF].reshape(count, -1).argmax(axis=1), width)
    rival_y, rival_x = np.divmod(observations[:, RIVAL].reshape(count, -1).argmax(axis=1), width)
    windows = sliding_window_view(maps, (2 * REACH + 1,) * 2, axis=(2, 3))[games, :, y, x]
    windows = windows.astype(np.float32)
    windows[:, 4] = (windows[:, 4] / 9) ** 2
    offsets = np.stack([rival_y - y, rival_x - x, height // 2 - y, width // 2 - x], axis=1) / 3
    has_bomb = observations[games, BOMBS_LEFT, y, x] > 0
    return np.hstack([windows.reshape(count, -1), offsets, has_bomb[:, None]], dtype=np.float32)


def new_weights(rng):
    """One hidden layer. The outputs are a score for each action, and the position's value."""
    shapes = {"w1": (INPUTS, HIDDEN), "b1": HIDDEN, "w2": (HIDDEN, ACTIONS + 1), "b2": ACTIONS + 1}
    scales = {"w1": 0.08, "b1": 0, "w2": 0.01, "b2": 0}
    return {key: rng.normal(0, scales[key], shapes[key]).astype(np.float32) for key in shapes}


def forward(weights, features, masks):
    """Returns the hidden layer, each action's log probability, and the value."""
    hidden = np.maximum(features @ weights["w1"] + weights["b1"], 0)
    outputs = hidden @ weights["w2"] + weights["b2"]
    scores = np.where(masks, outputs[:, :ACTIONS], -1e9)
    scores -= scores.max(axis=1, keepdims=True)
    return hidden, scores - np.log(np.exp(scores).sum(axis=1, keepdims=True)), outputs[:, ACTIONS]


def sample(log_probabilities, rng):
    return (log_probabilities + rng.gumbel(size=log_probabilities.shape)).argmax(axis=1)


if __name__ == "__main__":
    trained, rng = dict(np.load(sys.argv[1])), np.random.default_rng(0)

    def policy(observations, masks):
        return sample(forward(trained, to_features(observations), masks)[1], rng)

    games_env.serve(policy, batched=True)
