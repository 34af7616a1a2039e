"""Times OpenSpiel's random games. Arguments: a game string, and the seconds to spend."""

import json
import random
import sys
import time

import pyspiel

SAMPLED_GAMES = 200


def time_games(game, count):
    # A search of one simulation evaluates only its root, so every rollout runs inside C++.
    rollouts = pyspiel.RandomRolloutEvaluator(count, 1)
    bot = pyspiel.MCTSBot(game, rollouts, 1.4, 1, 10, False, 1, False)
    started = time.perf_counter()
    bot.mcts_search(game.new_initial_state())
    return time.perf_counter() - started


def whole_moves(game, chooser):
    """Actions in a row by one player, such as a mill and its capture, are one move."""
    state, mover, moves = game.new_initial_state(), None, 0
    while not state.is_terminal():
        moves += state.current_player() != mover
        mover = state.current_player()
        state.apply_action(chooser.choice(state.legal_actions()))
    return moves


game, seconds = pyspiel.load_game(sys.argv[1]), float(sys.argv[2])
count = max(1, round(seconds * 20 / time_games(game, 20)))
answer = {"playouts": count, "seconds": time_games(game, count)}
if "--moves" in sys.argv:
    chooser = random.Random(1)
    sampled = sum(whole_moves(game, chooser) for _ in range(SAMPLED_GAMES))
    answer["moves"] = count * sampled / SAMPLED_GAMES
print(json.dumps(answer))
