"""OpenSpiel's C++ MCTS behind the engine protocol, for `super closed=any tiebreak=draw`.

Needs `pip install open_spiel`.
"""

import sys
import time

import pyspiel

GAME = pyspiel.load_game("ultimate_tic_tac_toe")
# OpenSpiel's own default, for results from -1 to 1.
EXPLORATION = 2.0


def must_choose_board(state: pyspiel.State) -> bool:
    """OpenSpiel splits a free move into two actions: the board, then the cell."""
    trial = state.child(state.legal_actions()[0])
    return not trial.is_terminal() and bool(trial.current_player() == state.current_player())


def replay(moves: list[str]) -> pyspiel.State:
    state = GAME.new_initial_state()
    for move in moves:
        if must_choose_board(state):
            state.apply_action(int(move[0]) - 1)
        state.apply_action(int(move[1]) - 1)
    return state


class Player:
    """The bot takes a number of simulations, so that number follows its measured speed."""

    def __init__(self) -> None:
        self.speed = 20_000.0
        self.searches = 0

    def search(self, state: pyspiel.State, seconds: float) -> pyspiel.SearchNode:
        self.searches += 1
        evaluator = pyspiel.RandomRolloutEvaluator(1, self.searches)
        simulations = max(100, round(self.speed * seconds))
        bot = pyspiel.MCTSBot(GAME, evaluator, EXPLORATION, simulations, 1000, True, self.searches, False)
        start = time.perf_counter()
        root = bot.mcts_search(state)
        if root.explore_count == simulations:
            self.speed = simulations / (time.perf_counter() - start)
        return root

    def go(self, moves: list[str], seconds: float) -> str:
        state = replay(moves)
        root = self.search(state, seconds)
        best = root.best_child()
        if not must_choose_board(state):
            move = f"{moves[-1][1]}{best.action + 1}"
        elif best.children:
            move = f"{best.action + 1}{best.best_child().action + 1}"
        else:
            move = f"{best.action + 1}{self.search(state.child(best.action), seconds).best_child().action + 1}"
        return f"info nodes {root.explore_count}\nbestmove {move}"


def main() -> None:
    player = Player()
    moves: list[str] = []
    for line in sys.stdin:
        match line.split():
            case ["game", "super", "closed=any", "tiebreak=draw", "first=x"]:
                moves, player.speed = [], Player().speed
            case ["position", *given]:
                moves = given
            case ["go", milliseconds]:
                print(player.go(moves, int(milliseconds) / 1000), flush=True)
            case ["quit"]:
                return
            case _:
                print(f"error OpenSpiel can't do this: {line.strip()}", flush=True)


if __name__ == "__main__":
    main()
