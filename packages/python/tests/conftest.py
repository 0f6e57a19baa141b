import json
import subprocess
from pathlib import Path

import gymnasium
import pytest

import games_env  # noqa: F401 - importing it registers the environments.

CLI = Path(__file__).parents[3] / "apps/cli/dist/main.js"


@pytest.fixture
def make():
    """Makes environments, vector ones if given `num_envs`, and closes them after the test."""
    made = []

    def make(game, **options):
        maker = gymnasium.make_vec if "num_envs" in options else gymnasium.make
        made.append(maker(f"games_env/{game}-v0", **options))
        return made[-1]

    yield make
    for env in made:
        env.close()


@pytest.fixture
def games(tmp_path):
    """Runs the command line in the test's folder, and returns its JSON."""

    def games(*arguments, status=0):
        command = ["node", CLI, *arguments, "--json"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert done.returncode == status, done.stderr
        return json.loads(done.stdout)

    return games
