import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode


@pytest.mark.parametrize(
    ("mode", "game", "options"),
    [
        (AutoresetMode.NEXT_STEP, "Bomberman", {"players": 2, "max_steps": 14}),
        (AutoresetMode.SAME_STEP, "Minesweeper", {"width": 4, "height": 3, "mines": 1}),
        (AutoresetMode.DISABLED, "Minesweeper", {"max_steps": 4}),
    ],
)
def test_it_gives_what_sync_vector_env_gives_from_single_games(make, mode, game, options):
    ours = make(game, num_envs=3, workers=2, autoreset_mode=mode, **options)
    sync = {"vectorization_mode": "sync", "vector_kwargs": {"autoreset_mode": mode}}
    theirs = make(game, num_envs=3, **sync, **options)
    assert ours.metadata["autoreset_mode"] == mode
    assert ours.observation_space == theirs.observation_space
    assert data_equivalence(ours.reset(seed=5), theirs.reset(seed=5), exact=True)
    ours.action_space.seed(0)
    episodes = 0
    for _ in range(50):
        actions = ours.action_space.sample()
        results = ours.step(actions)
        assert data_equivalence(results, theirs.step(actions), exact=True)
        assert np.array_equal(ours.action_masks(), results[4]["action_mask"])
        has_ended = results[2] | results[3]
        episodes += has_ended.sum()
        if mode == AutoresetMode.DISABLED and has_ended.any():
            with pytest.raises(ResetNeeded):
                ours.step(actions)
            resets = [envs.reset(options={"reset_mask": has_ended}) for envs in (ours, theirs)]
            # `SyncVectorEnv` leaves zeros for the other games, where ours keeps their masks.
            resets[1][1]["action_mask"][~has_ended] = results[4]["action_mask"][~has_ended]
            assert data_equivalence(*resets, exact=True)
    assert episodes > 8


def test_a_wrong_action_steps_no_game_in_any_process(make):
    envs = make("Minesweeper", num_envs=4, workers=2)
    envs.reset(seed=[3, "x", None, 3])
    before = [envs.digest(index) for index in range(4)]
    with pytest.raises(ValueError, match="action must be an integer from 0 to 63, got 64"):
        envs.step([0, 0, 0, 64])
    with pytest.raises(ValueError, match=r"a list of 4 integers from 0 to 63, got the shape \(3,"):
        envs.step([0, 0, 0])
    assert [envs.digest(index) for index in range(4)] == before
    assert (len(set(before)), before[0]) == (3, before[3])


def test_a_game_that_has_restarted_still_has_its_replay(make, games, tmp_path):
    options = {"autoreset_mode": "SameStep", "layout": [".*."], "render_mode": "ansi"}
    envs = make("Minesweeper", num_envs=2, workers=2, **options)
    envs.reset(seed=0)
    envs.step([0, 1])
    assert [text.split("\n")[0] for text in envs.render()] == ["1##", "###"]
    envs.save_replay(tmp_path / "game.json", 1)
    assert games("verify", "game.json")["result"]["status"] == "lost"
