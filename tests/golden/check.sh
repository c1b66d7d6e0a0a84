#!/usr/bin/env bash
# Plays each NAME.in on NAME.json and compares what is printed with NAME.out.
#   check.sh PROGRAM [--remake]
set -euo pipefail
here=$(dirname "$0")
for input in "$here"/*.in; do
    name=${input%.in}
    if [ "${2-}" = --remake ]; then
        "$1" play "$name.json" --dice manual <"$input" >"$name.out"
    else
        "$1" play "$name.json" --dice manual <"$input" | diff -u "$name.out" -
    fi
done
