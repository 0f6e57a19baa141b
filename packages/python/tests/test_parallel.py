import pytest

import games_env

checks = pytest.importorskip("pettingzoo.test", reason="PettingZoo is not installed")


@pytest.mark.parametrize(
    "options",
    [{}, {"teams": [0, 1, 0, 1]}, {"seats": [3, 1], "opponents": "random", "max_steps": 9}],
)
def test_pettingzoo_finds_nothing_to_warn_of(options):
    checks.parallel_api_test(games_env.parallel_env(**options), num_cycles=1000)
    checks.parallel_seed_test(lambda: games_env.parallel_env(**options))


def test_an_agent_leaves_when_it_is_out():
    table = games_env.parallel_env(map=["1..", "...", "2.3"], rules={"fuseTicks": 1, "range": 1})
    table.reset(seed=0)
    with pytest.raises(ValueError, match="actions must be for the agents"):
        table.step({"player_0": 5})
    table.step({"player_0": 5, "player_1": 0, "player_2": 0})
    _, rewards, *_ = table.step({"player_0": 0, "player_1": 5, "player_2": 0})
    assert rewards == {"player_0": -1, "player_1": 0, "player_2": 0}
    assert table.agents == list(table.action_masks()) == ["player_1", "player_2"]
    _, rewards, *_ = table.step({"player_1": 0, "player_2": 0})
    assert (rewards, table.agents) == ({"player_1": -1, "player_2": 1}, [])
