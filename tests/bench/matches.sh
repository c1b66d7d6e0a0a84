#!/usr/bin/env bash
# Matches between computer players, as Markdown tables. Build the targets sandtable and lab first.
#   matches.sh strength [GAMES]   each pairing on the shipped battles, sides swapped (60 games a battle)
#   matches.sh expert [GAMES]     expert against hard, likewise (30 games a battle)
#   matches.sh fresh [TABLES]     the pairings on made-up missions of each rule set, clear and in fog (14 tables each)
#   matches.sh balance [GAMES]    red's share of every shipped battle under hard (100 games)
#   matches.sh speed              games a second and peak memory, on one thread and on two
#   matches.sh shipped [GAMES]    every shipped scenario, as it is and in fog; a refused command fails (400 games)
#   matches.sh generated [COUNT]  red's share in that many made-up scenarios, before and after they are balanced (24)
#   matches.sh mixes [SEED]       normal against rush under ten random mixes of Morschauser's settings (seed 1)
#   matches.sh steadiness [GAMES] how games between equal armies end, as written and under steady.json (500 a table)
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
program=$root/build/sandtable
mirror=$root/tests/bench/mirror.json
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# figure KEY: a top-level number from the JSON on standard input.
figure() { grep -o "\"$1\":[0-9.e-]*" | head -1 | cut -d: -f2; }

strength() {
    local pairing
    for pairing in ${PAIRINGS:-hard:normal hard:planless normal:easy}; do
        "$root/build/tests/lab" duel "$root/scenarios" "${pairing%:*}" "${pairing#*:}" --games "$1" --seed 1 --apart
    done
}

# Seeds from 30000 on are for measuring, and must never be tuned on.
fresh() {
    local rules seed fog pairing
    for rules in morschauser morschauser-platoon morschauser-grid macduff; do
        mkdir "$work/$rules"
        for seed in $(seq 30000 $((29999 + $1))); do
            "$program" generate --rules "$rules" --seed "$seed" -o "$work/$rules/$seed.json" >/dev/null
        done
        for fog in off on; do
            for pairing in ${PAIRINGS:-hard:normal hard:planless}; do
                printf '%s, fog %s: ' "$rules" "$fog"
                "$root/build/tests/lab" duel "$work/$rules" "${pairing%:*}" "${pairing#*:}" --games "${GAMES:-12}" --fog "$fog"
            done
        done
    done
}

balance() {
    local scenario
    for scenario in "$root"/scenarios/*.json; do
        echo "| $(basename "$scenario" .json) | $(redShare "$scenario" "$1" 1 --red hard --blue hard)% |"
    done
}

speed() {
    local threads peak
    for threads in 1 2; do
        "$program" simulate "$mirror" --games 2000 --seed 1 --threads $threads --json >"$work/result" &
        while grep VmHWM "/proc/$!/status" >"$work/now" 2>/dev/null; do
            peak=$(awk '{ print $2 }' "$work/now")
            sleep 0.2
        done
        wait $!
        awk "BEGIN { printf \"$threads thread(s): %.0f games a second, %.0f MB\\n\", \
            2000 / $(figure seconds <"$work/result"), $peak / 1024 }"
    done
}

shipped() {
    local scenario file result
    echo '| Scenario | Red | Drawn | Red, in fog | Drawn, in fog |'
    echo '|---|---|---|---|---|'
    for scenario in "$root"/scenarios/*.json; do
        if grep -q '"fog"' "$scenario"; then
            cp "$scenario" "$work/fog.json"
        elif grep -q '"options"' "$scenario"; then
            sed 's/"options": {/&"fog": true, /' "$scenario" >"$work/fog.json"
        else
            sed 's/"rules":/"options": {"fog": true}, &/' "$scenario" >"$work/fog.json"
        fi
        printf '| `%s` |' "$(basename "$scenario" .json)"
        for file in "$scenario" "$work/fog.json"; do
            result=$("$program" simulate "$file" --games "$1" --seed 1 --json)
            awk -v red="$(figure red <<<"$result")" -v draws="$(figure draws <<<"$result")" -v games="$1" \
                'BEGIN { printf " %.0f%% | %.0f%% |", (100 * red + 50 * draws) / games, 100 * draws / games }'
        done
        echo
    done
}

# redShare FILE [GAMES SEED OPTION...]: by default in 100 games, with dice that the balancing never saw.
redShare() {
    local result games=${2:-100}
    result=$("$program" simulate "$1" --games "$games" --seed "${3:-4242}" --json "${@:4}")
    echo $(((100 * $(figure red <<<"$result") + 50 * $(figure draws <<<"$result") + games / 2) / games))
}

generated() {
    local seed TIMEFORMAT=%U
    echo '| Seed | Before | After | Processor seconds | What it said |'
    echo '|---|---|---|---|---|'
    for seed in $(seq 7000 $((6999 + $1))); do
        "$program" generate --seed "$seed" --no-balance -o "$work/before.json" >/dev/null
        { time "$program" generate --seed "$seed" -o "$work/after.json" >"$work/said"; } 2>"$work/time"
        echo "| $seed | $(redShare "$work/before.json")% | $(redShare "$work/after.json")% | $(cat "$work/time") |" \
            "$(tail -1 "$work/said") |"
    done
}

mixes() {
    echo '| Settings | Shipped battles | Mirrored tables | All |'
    echo '|---|---|---|---|'
    # Tuning uses seeds from 101 on.
    "$root/build/tests/lab" mixes "$1" normal rush --games 20
}

steadiness() {
    "$root/build/tests/lab" steadiness --games "$1"
    echo
    "$root/build/tests/lab" steadiness --games "$1" --with "$root/scenarios/rules/steady.json"
}

case "${1-}" in
strength) strength "${2:-60}" ;;
expert) PAIRINGS=expert:hard strength "${2:-30}" ;;
fresh) fresh "${2:-14}" ;;
balance) balance "${2:-100}" ;;
speed) speed ;;
shipped) shipped "${2:-400}" ;;
generated) generated "${2:-24}" ;;
mixes) mixes "${2:-1}" ;;
steadiness) steadiness "${2:-500}" ;;
*) sed -n '2,11s/^# //p' "$0" >&2 && exit 2 ;;
esac
