"""Two bots with different jobs, who talk in pings.

The captain defends the lanes. It pings a card that it cannot afford, or a cell that it cannot fill
yet. The treasurer keeps a Chest and collects the coins, and answers with gold or with an Archer.

Prints `won` or `lost`, and exits 0. A failed connection exits 1, and a crash 3.
"""
from __future__ import annotations

import argparse
import sys

from lanekeep import Bot, ConnectionFailed, Crashed, Match, State


def weakest_lane(state: State) -> int:
    """The lane with the most goblin to get through for each Archer in it."""
    def pressure(row: int) -> float:
        archers = sum(defender.type == "Archer" for defender in state.defenders_in(row))
        toughness = sum(each.health + each.armour for each in state.goblins if each.row == row)
        return (toughness + 1) / (archers + 0.1)

    return max(range(state.rows), key=pressure)


def captain_turn(bot: Bot, state: State) -> None:
    if not state.goblins:
        return
    row = weakest_lane(state)
    free = [col for col in range(1, state.columns) if state.defender_at(row, col) is None]
    if not free:
        return
    result = bot.place("Archer", row, free[0])
    if result.why == "not_enough_gold":
        bot.ping_card("Archer")
    elif result.why == "recharging":
        bot.ping(row, free[0])


def treasurer_turn(bot: Bot, state: State) -> None:
    if state.defender_at(row=0, col=0) is None:
        bot.place("Chest", row=0, col=0)
    for ping in state.happened("ping"):
        if ping.card is not None:
            shortfall = state.partner.card(ping.card).cost - state.partner.gold
            if shortfall > 0:
                bot.give(shortfall)
        elif ping.row is not None and ping.col is not None:
            bot.place("Archer", ping.row, ping.col)
    for coin in state.coins:
        bot.collect(coin.id)


def play(treasurer: Bot, captain: Bot) -> State:
    while not (state := captain.wait(1)).over:
        captain_turn(captain, state)
        treasurer_turn(treasurer, treasurer.look())
    return state


def play_match(address: str | None, level: str, seed: int | None) -> State:
    if address is None:
        with Match.offline(level, seats=2, seed=seed) as match:
            return play(*match.seats)
    with Bot.connect(address, level=level, seats=2, seed=seed, name="Treasurer") as treasurer:
        return play(treasurer, treasurer.join(name="Captain"))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("address", nargs="?", help="a server's HOST:PORT; offline without it")
    parser.add_argument("--level", default="meadow-1")
    parser.add_argument("--seed", type=int)
    options = parser.parse_args()
    try:
        print(play_match(options.address, options.level, options.seed).phase)
    except ConnectionFailed as error:
        print(error)
        return 1
    except Crashed as error:
        print(error)
        return 3
    return 0


if __name__ == "__main__":
    sys.exit(main())
