"""Measures games_env beside Gymnasium's CartPole, and prints each figure as a line of JSON."""

import json
import os
import statistics
import sys
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

import games_env  # noqa: F401 - importing it registers the environments.

ENVS = 256
ROUNDS = 15
BOMBERMAN = "games_env/Bomberman-v0"
# Each has the steps of the whole batch that make one round.
WORKLOADS: dict[str, tuple[str, dict[str, Any], int]] = {
    "CartPole-v1 under SyncVectorEnv": ("CartPole-v1", {"vectorization_mode": "sync"}, 200),
    "Minesweeper 9x9": ("games_env/Minesweeper-v0", {"preset": "easy9"}, 2000),
    "Bomberman duel against idle": (BOMBERMAN, {"players": 2, "opponents": "idle"}, 800),
    "Bomberman duel against hunter": (BOMBERMAN, {"players": 2, "opponents": "hunter"}, 400),
}


def report(what: str, value: float, unit: str) -> None:
    print(json.dumps([what, value, unit]), flush=True)


def processes() -> list[str]:
    """This process and its children. Like the figures below, it needs Linux."""
    return ["self", *Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()]


def cpu_seconds() -> float:
    """User and system time, of all threads."""
    stats = [Path(f"/proc/{pid}/stat").read_text().rsplit(")")[-1].split() for pid in processes()]
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def resident_mb() -> float:
    pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in processes())
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


class Workload:
    """Takes uniformly random actions, drawn in advance. Episodes are short, so resets count."""

    def __init__(self, name: str) -> None:
        env_id, options, self.steps = WORKLOADS[name]
        self.envs = gymnasium.make_vec(env_id, ENVS, **options)
        self.envs.reset(seed=0)
        count = self.envs.single_action_space.n
        self.actions = np.random.default_rng(0).integers(count, size=(997, ENVS))

    def run(self, steps: int) -> None:
        for step in range(steps):
            self.envs.step(self.actions[step % len(self.actions)])

    def rate(self) -> float:
        before = cpu_seconds()
        self.run(self.steps)
        return self.steps * ENVS / (cpu_seconds() - before)


def measure_speed() -> None:
    workloads = {name: Workload(name) for name in WORKLOADS}
    for workload in workloads.values():
        workload.run(workload.steps // 2)
    rounds = [[workload.rate() for workload in workloads.values()] for _ in range(ROUNDS)]
    rates = [statistics.median(rates) for rates in zip(*rounds, strict=True)]
    for name, rate in zip(workloads, rates, strict=True):
        report(name, rate, f"steps/s, {rate / rates[0]:.2f} times CartPole")


def measure_memory() -> None:
    for name in ("Minesweeper 9x9", "Bomberman duel against hunter"):
        workload = Workload(name)
        for millions in range(1, 11):
            workload.run(1_000_000 // ENVS + 1)
            if millions in (1, 5, 10):
                report(f"{name}: memory after {millions} million steps", resident_mb(), "MB")
        workload.envs.close()


if __name__ == "__main__":
    {"speed": measure_speed, "memory": measure_memory}[sys.argv[1]]()
