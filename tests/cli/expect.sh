# What each script here begins with. It is given the program and the source folder, and works in an empty folder.
set -uo pipefail
program=$1
scenario=$2/tests/saves/version-1.json
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit 1
unset DISPLAY WAYLAND_DISPLAY QT_QPA_PLATFORM
failed=0

# expect STATUS PATTERN ARGS...: the pattern must be in what the program prints.
expect() {
    local status=$1 pattern=$2
    shift 2
    "$program" "$@" >out 2>&1
    if [ $? -ne "$status" ] || ! { [ -z "$pattern" ] || grep -q -- "$pattern" out; }; then
        echo "FAILED: sandtable $*" && head -c 600 out
        failed=1
    fi
}
holds() { "$@" || { echo "FAILED: $*" && failed=1; }; }
lines() { [ "$(wc -l <out)" -eq "$1" ]; }

exec </dev/null
