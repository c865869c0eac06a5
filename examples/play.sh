#!/usr/bin/env bash
# Wins the first level with bash and jq alone. Any arguments choose the match instead:
#   examples/play.sh --connect 127.0.0.1:7777 --level meadow-1
# Prints "won" or "lost", and exits 0. Otherwise it prints why, and exits as the bot did.
set -euo pipefail

PATH=${LANEKEEP_BIN:+$LANEKEEP_BIN:}$PATH:$(dirname "$0")/../build/bin
(($#)) || set -- --offline --level meadow-1

# Requests go to descriptor 3, and replies come from 4. The bot exits when 3 closes, so it cannot
# outlive this script.
pipes=$(mktemp -d)
mkfifo "$pipes/requests" "$pipes/replies"
lanekeep-bot pipe "$@" <"$pipes/requests" >"$pipes/replies" &
bot=$!
exec 3>"$pipes/requests" 4<"$pipes/replies"
rm -r "$pipes"
trap '' PIPE

reply=
hear() {
    local line
    # Longer than the bot's own patience, so only a bot that has hung is killed.
    read -r -t 700 line <&4 && reply=$line && return
    (($? > 128)) && kill -KILL "$bot"
    return 1
}
ask() { echo "$1" >&3 2>/dev/null && hear; }

# For a state, its phase and then the moves to try, one a line. A refusal costs nothing.
think() {
    jq -rc '.phase, (select(.phase == "playing") |
        (.entities[] | select(.kind == "coin") | {"do": "collect", id}),
        {"do": "place", card: "Chest", row: range(3), col: 0},
        ((1, 2) as $col | .entities[] | select(.kind == "goblin")
                        | {"do": "place", card: "Archer", row, col: $col}))' <<<"$reply"
}

phase=
hear && phase=playing
while [[ $phase == playing ]] && ask '{"do": "wait", "seconds": 3}'; do
    {
        read -r phase
        while read -r move; do ask "$move" || break; done
    } < <(think)
done

exec 3>&-
status=0
wait "$bot" || status=$?
if ((status > 128)); then
    echo "crashed: lanekeep-bot ended with status $status"
elif [[ $phase == won || $phase == lost ]]; then
    echo "$phase"
else
    jq -r '"\(.why): \(.message)"' <<<"$reply"
    ((status)) || status=1
fi
exit "$status"
