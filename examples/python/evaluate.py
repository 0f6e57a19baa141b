"""Prints the win rates of saved weights, which `games simulate` plays as it would any other bot."""

import argparse
import json
import shlex
import subprocess
import sys
from pathlib import Path

import agent

# The `games` command, as a clone of the repository builds it.
GAMES = Path(__file__).resolve().parents[2] / "apps/cli/dist/main.js"


def evaluate(path, games):
    bot = "exec:" + shlex.join([sys.executable, agent.__file__, path])
    options = {"mode": "battle", "pace": "turns", **agent.DUEL}
    for rival in ("random", "easyHunter"):
        command = ["node", GAMES, "simulate", "bomberman", "--bot", bot, "--bot", rival]
        command += [f"--games={games}", "--seed=test", "--workers=1", "--batch=100", "--json"]
        command += [f"--set={key}={json.dumps(value)}" for key, value in options.items()]
        summary = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
        wins, losses = (side["wins"] for side in summary["bots"])
        print(f"{path} against {rival}: wins {wins} and loses {losses} of {games}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", nargs="+", help="files that train.py saved")
    parser.add_argument("--games", type=int, default=400, help="how many games measure a win rate")
    arguments = parser.parse_args()
    for path in arguments.weights:
        evaluate(path, arguments.games)
