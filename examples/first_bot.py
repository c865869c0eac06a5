"""Wins the first level. A refused command costs nothing, so it simply keeps trying."""
from lanekeep import Bot, Match, State


def play(bot: Bot) -> State:
    while not (state := bot.wait(1)).over:
        for coin in state.coins:
            bot.collect(coin.id)
        for row in range(3):
            bot.place("Chest", row, col=0)
        for col in 1, 2, 3:
            for goblin in state.goblins:
                bot.place("Archer", goblin.row, col)
    return state


if __name__ == "__main__":
    with Match.offline("meadow-1") as match:
        print(play(match).phase)
