#!/usr/bin/env bash
# Holds today's engine to the promise that a program written against a release keeps working. It compiles every header
# that the release had, and the release's own tests of the engine. With --run it also runs those tests; one that fails
# is then either a break or a result that has since been corrected.
#   released.sh [--run]     after ./run build
set -euo pipefail
release=5da2c8a
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
git -C "$root" archive "$release" tests scenarios assets docs | tar -x -C "$work"
cd "$work"

git -C "$root" ls-tree -r --name-only "$release" engine | sed -n 's|^engine/\(.*\.h\)$|#include "\1"|p' >headers.cpp
# As in our own build, a folder is one unit; but in io, two files have the same name for different things.
for folder in table rules macduff game ai design; do
    printf '#include "%s"\n' tests/"$folder"/*.cpp >"$folder.cpp"
done
cp tests/io/*.cpp tests/support/battle.cpp tests/stress/random_play.cpp .

output=-fsyntax-only
[ "${1-}" != --run ] || output=-c
printf '%s\n' ./*.cpp | xargs -P "$(nproc)" -n 1 c++ -std=c++20 -w -ffp-contract=off -I "$root/engine" -I tests \
    -DSANDTABLE_SOURCE_DIR="\"$work\"" "$output"
if [ "${1-}" = --run ]; then
    c++ ./*.o "$root/build/engine/libsandtable_engine.a" -lgtest_main -lgtest -lfmt -lgeos_c -lexpat -licuuc -licui18n \
        -pthread -o released_tests
    ./released_tests --gtest_brief=1
fi
