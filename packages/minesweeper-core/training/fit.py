"""Fits the value network to self-play.ts's positions, by TD(lambda) with expected outcomes.

Usage: python fit.py WEIGHTS.json FILE...
"""

import json
import sys
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

FIELDS = 4
FEATURES = 111
# The feature that tells the first few positions, which come up far more often than they need to.
LOG_DECIDED = 3
HIDDEN = (48, 24)
EPOCHS = 18
# Each epoch draws this many rows.
DRAWS = 2_048_000
BATCH = 1024
LEARNING_RATE = 2e-3
WEIGHT_DECAY = 0.02
# How far a target trusts what happened next, rather than the network's value of the next position.
LAMBDA = 0.3
# Weights are stored as whole multiples of one part in this many.
UNIT = 512


class Positions:
    """Trees of positions, one for each game."""

    def __init__(self, files: list[str]) -> None:
        rows = np.concatenate([np.fromfile(file, np.float32) for file in files])
        rows = rows.reshape(-1, FIELDS + FEATURES)
        back, self.chance, self.followed, self.exact = rows[:, :FIELDS].T.copy()
        self.features = rows[:, FIELDS:]
        self.parent = np.arange(len(rows)) - back.astype(np.int64)
        self.children = np.flatnonzero(back > 0)
        self.has_target = self.exact >= 0
        self.has_target[self.parent[self.children]] = True
        # A target that averages over every outcome has far less noise than one line of play.
        outcomes = np.bincount(self.parent[self.children], minlength=len(rows))
        is_opening = np.expm1(self.features[:, LOG_DECIDED]) < 11.5
        self.weight = self.has_target * np.where(outcomes > 1, 3, 1) * np.where(is_opening, 0.3, 1)
        # The rows that play reached, by their distance from a position whose line ends there.
        self.levels = []
        has_next = np.zeros(len(rows), bool)
        reached = (back > 0) & (self.followed > 0)
        has_next[self.parent[reached]] = True
        level = np.flatnonzero(reached & ~has_next & self.has_target)
        while len(level) > 0:
            self.levels.append(level)
            level = self.parent[level]
            level = level[reached[level]]

    def targets(self, values: Floats, trace: float) -> Floats:
        """The mean value of a position's outcomes, corrected by how the game went on."""
        children = self.children
        weighted = self.chance[children] * values[children]
        expected = np.bincount(self.parent[children], weighted, len(values))
        targets = np.where(self.exact >= 0, self.exact, expected).astype(np.float32)
        for level in self.levels:
            targets[self.parent[level]] += trace * (targets[level] - values[level])
        return targets


class Network:
    """The log of the value is a linear function of the inputs, plus a perceptron's output."""

    def __init__(self, rng: np.random.Generator) -> None:
        sizes = [FEATURES, *HIDDEN, 1]
        self.weights = [
            (rng.normal(size=(ins, outs)) / np.sqrt(ins)).astype(np.float32)
            for ins, outs in pairwise(sizes)
        ]
        self.weights[-1] *= 0.01
        self.biases = [np.zeros(size, np.float32) for size in sizes[1:]]
        self.biases[-1] -= 0.7
        self.linear = np.zeros(FEATURES, np.float32)
        self.parameters = [*self.weights, *self.biases, self.linear]

    def forward(self, inputs: Floats) -> tuple[Floats, list[Floats], list[Floats]]:
        """Returns the values, each layer's input, and what its slope needs."""
        layers, roots = [inputs], []
        for weights, bias in zip(self.weights[:-1], self.biases[:-1], strict=True):
            sums = layers[-1] @ weights + bias
            roots.append(np.sqrt(sums * sums + 1))
            layers.append((sums + roots[-1]) / 2)
        logs = (layers[-1] @ self.weights[-1] + self.biases[-1])[:, 0] + inputs @ self.linear
        return np.exp(np.minimum(logs, 1)), layers, roots

    def values(self, inputs: Floats) -> Floats:
        parts = [self.forward(inputs[at : at + BATCH])[0] for at in range(0, len(inputs), BATCH)]
        return np.concatenate(parts)

    def gradients(self, inputs: Floats, targets: Floats) -> list[Floats]:
        """Of the Poisson loss, in the order of `parameters`."""
        values, layers, roots = self.forward(inputs)
        errors = (values - targets) / len(targets)
        weights, biases = [], []
        slopes = errors[:, None]
        for index in reversed(range(len(layers))):
            weights.insert(0, layers[index].T @ slopes)
            biases.insert(0, slopes.sum(0))
            if index > 0:
                slopes = slopes @ self.weights[index].T * layers[index] / roots[index - 1]
        return [*weights, *biases, errors @ inputs]


def fit(positions: Positions, inputs: Floats, rng: np.random.Generator) -> Network:
    """AdamW, with a learning rate that falls to zero. The targets are renewed for each epoch."""
    network = Network(rng)
    # Some games are held out, to show whether the network fits noise.
    is_held_out = np.arange(len(inputs)) // 1000 % 40 == 0
    rows = np.flatnonzero(positions.has_target & ~is_held_out)
    held_out = np.flatnonzero(positions.has_target & is_held_out)
    means = [np.zeros_like(parameter) for parameter in network.parameters]
    squares = [np.zeros_like(parameter) for parameter in network.parameters]
    shares = positions.weight[rows] / positions.weight[rows].sum()
    batches = DRAWS // BATCH
    step = 0
    for epoch in range(EPOCHS):
        values = network.values(inputs)
        # Whole games carry the endgames' exact values back to the openings soonest.
        targets = positions.targets(values, max(LAMBDA, 1 - epoch / 10))
        errors = (targets - values) ** 2
        print(f"epoch {epoch}: {errors[rows].mean():.6f}, held out {errors[held_out].mean():.6f}")
        drawn = rng.permutation(np.repeat(rows, rng.multinomial(DRAWS, shares)))
        for batch in drawn.reshape(batches, BATCH):
            step += 1
            rate = LEARNING_RATE * min(step / 300, (1 - step / (EPOCHS * batches)) ** 2)
            gradients = network.gradients(inputs[batch], targets[batch])
            for parameter, gradient, mean, square in zip(
                network.parameters, gradients, means, squares, strict=True
            ):
                mean += 0.1 * (gradient - mean)
                square += 0.005 * (gradient * gradient - square)
                parameter -= rate * mean / (np.sqrt(square) + 1e-8)
            for weights in network.weights:
                weights *= 1 - rate * WEIGHT_DECAY
    return network


def main(out: str, *files: str) -> None:
    positions = Positions(list(files))
    sample = positions.features[::10].astype(np.float64)
    centres, spreads = (
        np.array([float(f"{value:.3g}") for value in column])
        for column in (sample.mean(0), sample.std(0))
    )
    # Many features are nearly alike, and gradient descent is far quicker on whitened inputs.
    variances, axes = np.linalg.eigh(np.cov(((sample - centres) / spreads).T))
    whitening = axes / np.sqrt(variances + 0.05) @ axes.T
    inputs = positions.features @ (whitening / spreads[:, None]).astype(np.float32)
    inputs -= ((centres / spreads) @ whitening).astype(np.float32)
    network = fit(positions, inputs, np.random.default_rng(1))

    def rounded(values: NDArray[np.floating]) -> list[int]:
        return np.rint(values * UNIT).astype(int).ravel().tolist()

    weights = [whitening @ network.weights[0], *network.weights[1:]]
    model = {
        "unit": UNIT,
        "centres": centres.tolist(),
        "spreads": spreads.tolist(),
        "linear": rounded(whitening @ network.linear),
        "layers": [
            {"weights": rounded(matrix.T), "biases": rounded(bias)}
            for matrix, bias in zip(weights, network.biases, strict=True)
        ],
    }
    Path(out).write_text(json.dumps(model))


if __name__ == "__main__":
    main(*sys.argv[1:])
