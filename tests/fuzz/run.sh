#!/usr/bin/env bash
# Usage: run.sh [SECONDS [NAME...]]. FUZZ_JOBS at a time, or one to a core.
# What they find is in build/fuzz/.
set -euo pipefail
cd "$(dirname "$0")/../.."
export seconds=${1:-600}
names=("${@:2}")
((${#names[@]})) || mapfile -t names < <(ls tests/fuzz/corpus)

fuzz() {
    local work=build/fuzz/$1
    mkdir -p "$work/corpus"
    if FUZZ_TARGET=$1 build/sanitize/bin/lanekeep-fuzz "$work/corpus" "tests/fuzz/corpus/$1" \
        -max_total_time="$seconds" -max_len=16384 -timeout=60 -entropic_scale_per_exec_time=1 \
        -artifact_prefix="$work/" &>"$work/log"; then
        echo "$1: $(tail -1 "$work/log")"
    else
        echo "$1 FAILED; see $work/log"
        return 1
    fi
}
export -f fuzz
# shellcheck disable=SC2016  # The inner shell expands it.
printf '%s\n' "${names[@]}" | xargs -P "${FUZZ_JOBS:-$(nproc)}" -n 1 bash -c 'fuzz "$0"'
