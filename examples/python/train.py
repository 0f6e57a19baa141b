"""Trains the network of agent.py by proximal policy optimisation (PPO), with numpy alone.

It saves the weights as before.npz and after.npz, and prints the win rates of each.
"""

import argparse

import agent
import gymnasium
import numpy as np
from evaluate import evaluate

import games_env  # noqa: F401 - importing it registers the environments.

# Wins are rare at first, so blocks (10 points each) and power-ups are rewarded too.
REWARDS = {"win": 1, "loss": -0.6, "draw": -0.3, "score": 0.02, "upgrade": 0.1}
ENVS, HORIZON, MINIBATCH, EPOCHS = 256, 32, 512, 2
DISCOUNT, TRACE, CLIP, ENTROPY, RATE = 0.98, 0.9, 0.2, 0.01, 2e-3


def collect(envs, observations, weights, rng):
    """Plays `HORIZON` steps in every game, and estimates each action's advantage (GAE)."""
    steps, wins, ends = [], 0, 0
    for _ in range(HORIZON):
        features, masks = agent.to_features(observations), envs.action_masks()
        _, log_probabilities, values = agent.forward(weights, features, masks)
        actions = agent.sample(log_probabilities, rng)
        observations, rewards, ended, _, info = envs.step(actions)
        chosen = log_probabilities[np.arange(ENVS), actions]
        steps.append((features, masks, actions, chosen, values, rewards, ended))
        if ended.any():
            wins, ends = wins + info["final_info"]["is_success"].sum(), ends + ended.sum()
    *seen, values, rewards, ended = map(np.array, zip(*steps, strict=True))

    advantages, advantage = np.zeros_like(values), 0
    following = agent.forward(weights, agent.to_features(observations), envs.action_masks())[2]
    for step in reversed(range(HORIZON)):
        discount = DISCOUNT * ~ended[step]
        advantage = rewards[step] + discount * (following + TRACE * advantage) - values[step]
        advantages[step], following = advantage, values[step]
    columns = [*seen, (advantages - advantages.mean()) / advantages.std(), advantages + values]
    batch = [column.reshape(HORIZON * ENVS, *column.shape[2:]) for column in columns]
    return observations, batch, wins / max(ends, 1)


def gradients(weights, features, masks, actions, old_chosen, advantages, returns):
    """Of PPO's clipped objective, plus a bonus for entropy, less the value's squared error."""
    hidden, log_probabilities, values = agent.forward(weights, features, masks)
    probabilities, rows = np.exp(log_probabilities), np.arange(len(actions))
    ratios = np.exp(log_probabilities[rows, actions] - old_chosen)
    push = ratios * advantages * (np.sign(advantages) * (ratios - 1) < CLIP)
    entropy = -(probabilities * log_probabilities).sum(axis=1, keepdims=True)
    by_score = -probabilities * (push[:, None] + ENTROPY * (log_probabilities + entropy))
    by_score[rows, actions] += push
    by_output = np.column_stack([by_score, returns - values]) / len(rows)
    by_hidden = by_output @ weights["w2"].T * (hidden > 0)
    return {
        "w1": features.T @ by_hidden,
        "b1": by_hidden.sum(axis=0),
        "w2": hidden.T @ by_output,
        "b2": by_output.sum(axis=0),
    }


def train(weights, steps, rng):
    envs = gymnasium.make_vec(
        "games_env/Bomberman-v0",
        num_envs=ENVS,
        autoreset_mode="SameStep",
        opponents="easyHunter",
        rewards=REWARDS,
        **agent.DUEL,
    )
    observations, _ = envs.reset(seed=0)
    # Adam's running means of each gradient, and of its square.
    means, squares = dict.fromkeys(weights, 0), dict.fromkeys(weights, 1e-6)
    rounds = max(steps // (HORIZON * ENVS), 1)
    for done in range(rounds):
        observations, batch, win_rate = collect(envs, observations, weights, rng)
        rate = RATE * (1 - done / rounds)
        for _ in range(EPOCHS):
            for rows in rng.permutation(HORIZON * ENVS).reshape(-1, MINIBATCH):
                for key, slope in gradients(weights, *(column[rows] for column in batch)).items():
                    means[key] = 0.9 * means[key] + 0.1 * slope
                    squares[key] = 0.99 * squares[key] + 0.01 * slope**2
                    weights[key] += rate * means[key] / (np.sqrt(squares[key]) + 1e-6)
        if done % 25 == 24:
            print(f"{(done + 1) * HORIZON * ENVS:>9} steps: wins {win_rate:.0%}", flush=True)
    envs.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=2_000_000, help="how long to train")
    parser.add_argument("--games", type=int, default=400, help="how many games measure a win rate")
    arguments = parser.parse_args()
    rng = np.random.default_rng(0)
    weights = agent.new_weights(rng)
    np.savez("before.npz", **weights)
    evaluate("before.npz", arguments.games)
    train(weights, arguments.steps, rng)
    np.savez("after.npz", **weights)
    evaluate("after.npz", arguments.games)
