import json
import re

import numpy as np
import pytest
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from gymnasium.utils.env_checker import check_env


@pytest.mark.parametrize("game", ["Minesweeper", "Bomberman"])
def test_gymnasium_finds_nothing_to_warn_of(make, game):
    check_env(make(game))


def test_a_game_of_minesweeper(make):
    env = make("Minesweeper", layout=["...*."], rewards={"cell": 0.5}, render_mode="ansi")
    with pytest.raises(ResetNeeded):
        env.step(0)
    first, _ = env.reset()
    observation, reward, terminated, truncated, info = env.step(np.int64(0))
    assert (reward, terminated, truncated, info["is_success"]) == (1.5, False, False, False)
    assert observation.argmax(axis=0).tolist() == [[0, 0, 1, 9, 9]]
    assert first[env.planes.index("covered")].all()
    assert env.action_masks().tolist() == [False, False, False, True, True]
    assert env.action_space.sample(info["action_mask"]) in (3, 4)
    assert env.render().startswith("001##\n")

    *outcome, info = env.step(4)[1:]
    assert (outcome, info["is_success"]) == ([1.5, True, False], True)
    with pytest.raises(ResetNeeded):
        env.step(0)
    env.close()
    with pytest.raises(ClosedEnvironmentError):
        env.reset()


def test_options_are_spelt_either_way_and_may_be_numpy(make):
    rules = {"fuse_ticks": np.int64(4), "flameTicks": 2}
    env = make("Bomberman", teams=np.array([0, 1, 0, 1]), rules=rules, seat=1, max_steps=1)
    assert (env.config["mode"], env.config["pace"]) == ("battle", "turns")
    assert (env.config["rules"]["fuseTicks"], env.config["rules"]["flameTicks"]) == (4, 2)
    observation, _ = env.reset(seed=0)
    assert np.argwhere(observation[env.planes.index("lives-self")]).tolist() == [[11, 11]]
    assert env.step(0)[2:4] == (False, True)


def test_pixels_show_each_kind_of_tile_differently(make):
    rows = ["1.+#BRSKLHCPNWGFMU2", "^v<>~@@dste........", "..................."]
    env = make("Bomberman", map=rows, render_mode="rgb_array")
    env.reset(seed=0)
    pixels = env.render()
    assert pixels.shape == (3 * 16, 19 * 16, 3)
    tiles = pixels.reshape(3, 16, 19, 16, 3).swapaxes(1, 2).reshape(3 * 19, -1)
    assert len(np.unique(tiles, axis=0)) == len(set("".join(rows)))


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("Minesweeper", {"mines": 99}, "mines must be an integer from 0 to 63 on 8\u00d78, got 99"),
        ("Minesweeper", {"opponents": "idle"}, 'unknown key "opponents"'),
        ("Minesweeper", {"preset": object()}, "an option must be a number, text, a list or a dict"),
        ("Bomberman", {"colour": 1}, 'unknown key "colour" in options'),
        ("Bomberman", {"seats": [0, 1]}, "for `seats`, use parallel_env"),
        ("Bomberman", {"num_envs": 0}, "num_envs must be an integer from 1, got 0"),
        ("Bomberman", {"num_envs": 2, "workers": 2, "seat": 4}, "from 0 to 3, got 4"),
    ],
)
def test_a_wrong_option_is_refused(make, game, options, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        make(game, **options)


def test_a_wrong_action_is_refused_and_the_game_goes_on(make):
    env = make("Bomberman")
    env.reset(seed=0)
    before = env.digest()
    for action in (10, -1, 1.5, 2**32, float("nan"), "1", None, [1, 2], True):
        with pytest.raises(ValueError, match="action must be an integer from 0 to 9, got "):
            env.step(action)
    with pytest.raises(ValueError, match=re.escape("got array([3])")):
        env.step(np.array([3]))
    assert env.digest() == before
    env.step(0)
    assert env.digest() != before


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("Minesweeper", {"preset": "easy9"}),
        ("Bomberman", {"players": 2}),
        ("Bomberman", {"items": "party", "rules": {"sight": 2}, "frame_skip": 3}),
    ],
)
def test_an_episode_verifies_to_the_same_digest(make, games, tmp_path, game, options):
    env = make(game, **options)
    env.action_space.seed(0)
    env.reset(seed=7)
    _, info = env.reset()
    start, has_ended = env.digest(), False
    while not has_ended:
        _, _, has_ended, _, info = env.step(env.action_space.sample(info["action_mask"]))
    end = env.digest()
    env.reset()
    env.save_replay(tmp_path / "game.json")
    assert games("verify", "game.json")["digest"] == end

    seed = json.loads((tmp_path / "game.json").read_text())["seed"]
    env.reset(seed=seed)
    assert (seed, env.digest()) == ("7/1", start)
