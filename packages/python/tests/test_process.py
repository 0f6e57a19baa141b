"""What becomes of the Node child when it, or its parent, is in trouble."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from games_env import NodeError


def child_of(env):
    return env._batch._nodes[0]._process


def test_a_missing_node_is_named(make, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(NodeError, match="needs Node 20 or later, and there is no `node`"):
        make("Minesweeper")


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("echo SyntaxError >&2; exit 3", r"(?s)status 3.*Node 20 or later.*SyntaxError"),
        ("echo Welcome aboard; read -r line", "printed b'Welcome ' in place of an answer"),
    ],
)
def test_a_broken_node_is_reported(make, monkeypatch, tmp_path, script, message):
    (tmp_path / "node").write_text(f"#!/bin/sh\n{script}\n")
    (tmp_path / "node").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(NodeError, match=message):
        make("Minesweeper")


def test_a_dead_node_is_reported_and_a_reset_replaces_it(make):
    envs = make("Minesweeper", num_envs=2, workers=2)
    envs.reset(seed=1)
    digest = envs.digest(1)
    child_of(envs).kill()
    with pytest.raises(NodeError, match="ended with status -9"):
        envs.step([0, 0])
    with pytest.raises(NodeError, match=r"call reset\(\) to start new ones"):
        envs.step([0, 0])
    envs.reset(seed=1)
    assert envs.digest(1) == digest


def test_ctrl_c_is_left_to_python_and_close_ends_the_child(make):
    env = make("Minesweeper", layout=[".*"])
    env.reset()
    child_of(env).send_signal(signal.SIGINT)
    assert env.step(0)[1] == 1
    env.close()
    assert child_of(env).returncode is not None


def test_the_child_ends_with_a_parent_that_is_killed_even_if_a_fork_lives_on():
    # Node is given the last copy of `alive`, so the pipe closes when Node ends.
    script = """
import functools, os, signal, subprocess, sys, gymnasium, games_env
alive = int(sys.argv[1])
subprocess.Popen = functools.partial(subprocess.Popen, pass_fds=[alive])
env = gymnasium.make("games_env/Minesweeper-v0")
env.reset()
os.close(alive)
if os.fork() == 0:
    sys.stdin.read()
    sys.exit()
env.step(0)
os.kill(os.getpid(), signal.SIGKILL)
"""
    watch, alive = os.pipe()
    command = [sys.executable, "-c", script, str(alive)]
    folder = Path(__file__).parents[1]
    with subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, pass_fds=[alive]) as parent:
        os.close(alive)
        assert os.read(watch, 1) == b""
        assert parent.wait() == -signal.SIGKILL
    os.close(watch)
