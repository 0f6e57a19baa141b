"""Gymnasium and PettingZoo environments for Minesweeper and Bomberman.

Importing the package registers `games_env/Minesweeper-v0` and `games_env/Bomberman-v0`.
"""

from typing import TYPE_CHECKING, Any

import gymnasium

from games_env._env import GameEnv
from games_env._node import NodeError
from games_env._serve import serve
from games_env._vector import GameVectorEnv

if TYPE_CHECKING:
    from games_env._parallel import BombermanParallelEnv

__all__ = ["GameEnv", "GameVectorEnv", "NodeError", "parallel_env", "serve"]


def parallel_env(**options: Any) -> "BombermanParallelEnv":
    """Bomberman as a PettingZoo environment, with an agent in each of `seats` (all by default)."""
    from games_env._parallel import BombermanParallelEnv

    return BombermanParallelEnv(**options)


for _name in ("Minesweeper", "Bomberman"):
    gymnasium.register(
        f"games_env/{_name}-v0",
        entry_point="games_env:GameEnv",
        vector_entry_point="games_env:GameVectorEnv",
        kwargs={"game": _name.lower()},
        # The environment checks its own use, and a wrapper would hide `action_masks`.
        order_enforce=False,
        disable_env_checker=True,
    )
