import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import CLI

# It depends on all that it is shown. In Bomberman it drops no bomb, so that it lasts.
POLICY = """
import zlib
import numpy as np

def policy(observation, mask):
    actions = np.flatnonzero(mask[:5] if len(mask) == 10 else mask)
    return actions[zlib.crc32(observation.tobytes()) % len(actions)]
"""
SERVER = CLI.parents[2] / "server/dist/main.js"
DUEL = ["--set=mode=battle", "--set=pace=turns", "--set=players=2"]


@pytest.fixture
def bot(tmp_path, monkeypatch):
    """Writes a program that calls `serve` with the given arguments, and returns its `--bot`."""
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]))

    def bot(arguments):
        (tmp_path / "bot.py").write_text(
            f"{POLICY}\nimport games_env\ngames_env.serve({arguments})"
        )
        return f"--bot=exec:{shlex.quote(sys.executable)} bot.py"

    return bot


def simulate(games, tmp_path, arguments, status=0):
    common = ["--seed=s", "--games=3", "--workers=1", "--timeout=600", "--out=r"]
    games("simulate", *arguments, *common, status=status)
    return [json.loads(line) for line in (tmp_path / "r").read_text().splitlines()[1:]]


@pytest.mark.parametrize(
    ("game", "options", "served", "flags"),
    [
        ("Minesweeper", {}, "lambda *turn: print('noise') or policy(*turn)", []),
        (
            "Bomberman",
            {"players": 2, "frame_skip": 2, "max_steps": 20},
            "lambda *turns: list(map(policy, *turns)), batched=True, frame_skip=2",
            ["--bot=hunter", "--max-steps=40", *DUEL],
        ),
    ],
)
def test_a_policy_plays_as_in_the_environment(
    make, games, bot, tmp_path, game, options, served, flags
):
    scope = {}
    exec(POLICY, scope)
    records = simulate(games, tmp_path, [game.lower(), bot(served), *flags])
    assert len(records) == 3
    for record in records:
        seat = {"seat": 1 - record["seats"].index("hunter")} if flags else {}
        env = make(game, **options, **seat)
        observation, info = env.reset(seed=record["seed"])
        ends = [False]
        while not any(ends):
            observation, _, *ends, info = env.step(
                scope["policy"](observation, info["action_mask"])
            )
        assert env.digest() == record["digest"]


def test_a_wrong_action_fails_with_the_reason(games, bot, tmp_path):
    records = simulate(games, tmp_path, ["minesweeper", bot("lambda *_: 64")], status=1)
    assert records[0]["error"].endswith("action must be an integer from 0 to 63, got 64")


def test_a_policy_enters_a_tournament(games, bot):
    entry = bot("policy").replace("exec:", "mine=exec:")
    flags = ["--rounds=2", "--seed=s", "--workers=1", "--timeout=600", "--startup=600"]
    first = games("tournament", "bomberman", entry, "--bot=random", *flags)["standings"][0]
    assert (first["name"], first["wins"], first["forfeits"]) == ("mine", 4, 0)


@pytest.fixture
def play_online(games, tmp_path):
    """Hosts a room on a server of its own, has `rival` join it, and returns the host's result."""

    def start(*command):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        started.append(subprocess.Popen(["node", *command], cwd=tmp_path, text=True, **pipes))
        return started[-1]

    def play_online(arguments, rival):
        lines = start(SERVER, "--port=0").stdout
        url = next(found[1] for line in lines if (found := re.search(r"Local: +(\S+)", line)))
        host = start(CLI, "host", *arguments, f"--server={url}", "--timeout=600", "--json")
        games("join", host.stderr.readline().strip(), f"--bot={rival}")
        output, errors = host.communicate()
        assert host.returncode == 0, errors
        return json.loads(output)

    started = []
    yield play_online
    for process in started:
        with process:
            process.kill()


@pytest.mark.online
def test_a_policy_races_on_past_the_mines_that_it_hits(play_online, bot):
    settings = ["--set=preset=easy", "--set=penaltySeconds=1"]
    result = play_online(["minesweeper", bot("lambda _, mask: mask.argmax()"), *settings], "fast")
    assert result["seats"][0]["score"] == 54


@pytest.mark.online
def test_a_policy_fights_an_online_battle(play_online, games, bot):
    # It walks right as far as it can, and stays on its bomb there.
    walker = bot("lambda _, mask: 4 if mask[4] else 5, frame_skip=7")
    field = '--set=map=["1...#", "#####", "2...."]'
    result = play_online(["bomberman", walker, field, "--out=round.json"], "idle")
    assert (result["outcome"], result["winners"]) == ("lost", [1])
    assert games("verify", "round.json")["digest"] == result["digest"]
