#!/usr/bin/env bash
# ./run on other Debians and Ubuntus, with stand-ins for apt, dpkg-query, sudo, cmake and os-release.
#   other_systems.sh SOURCE_FOLDER
set -euo pipefail
root=$1
export MOCK
MOCK=$(mktemp -d)
trap 'rm -rf "$MOCK"' EXIT
export PATH="$MOCK/bin:$PATH" SANDTABLE_OS_RELEASE="$MOCK/os-release"
unset CMAKE_PREFIX_PATH

mkdir "$MOCK/bin"
stand_in() {
    { echo '#!/usr/bin/env bash'; cat; } >"$MOCK/bin/$1"
    chmod +x "$MOCK/bin/$1"
}
stand_in sudo <<<'exec "$@"'
stand_in cmake <<<'echo cmake >>"$MOCK/calls"'
stand_in apt-cache <<<'[ ! -e "$MOCK/lists" ] || printf "%s:\n  Installed: (none)\n  Candidate: %s\n" "$2" "$QT"'
stand_in dpkg-query <<'SCRIPT'
grep -qxF "$4" "$MOCK/installed" || exit 1
if [[ $3 = *Version* ]]; then echo "$QT"; else echo "install ok installed"; fi
SCRIPT
stand_in apt-get <<'SCRIPT'
echo "apt-get $1" >>"$MOCK/calls"
touch "$MOCK/lists"
for package in "${@:4}"; do
    [[ $package =~ ^[a-z0-9+.-]+$ && ! $package =~ ^($LACKS)$ ]] || { echo "E: Unable to locate package $package"; exit 100; }
    echo "$package" >>"$MOCK/installed"
done
SCRIPT

# NAME, UBUNTU_CODENAME, Qt's version, the packages that it lacks, and "lists" if apt-get update has ever been run.
system() {
    name="$1 ${5-}"
    printf 'PRETTY_NAME="%s"\nUBUNTU_CODENAME=%s\n' "$1" "$2" >"$MOCK/os-release"
    export QT=$3 LACKS=$4
    rm -f "$MOCK/lists"
    : >"$MOCK/installed" >"$MOCK/calls"
    [ -z "${5-}" ] || touch "$MOCK/lists"
}
run() { "$root/run" build 2>"$MOCK/said"; }
fail() {
    echo "$name: $1"
    cat "$MOCK/said"
    exit 1
}
installed() { grep -qxF "$1" "$MOCK/installed"; }

for lists in lists ""; do
    for old in "Ubuntu 22.04.4 LTS" "Linux Mint 21.3"; do
        system "$old" jammy 6.2.4+dfsg-2ubuntu1.1 'qt6-svg-dev|qt6-svg-plugins' $lists
        ! run || fail "it went on"
        [ ! -s "$MOCK/calls" ] || fail "it ran $(cat "$MOCK/calls")"
        for words in "$old has Qt 6.2" "too old" "Qt 6.4 or later" "Ubuntu 24.04" CMAKE_PREFIX_PATH; do
            grep -qF "$words" "$MOCK/said" || fail "it did not say: $words"
        done
    done

    system "Ubuntu 24.04 LTS" noble 6.4.2+dfsg-21.1build5 qt6-svg-plugins $lists
    run && installed libqt6svg6 || fail "it did not install and build"

    system "Debian GNU/Linux 13 (trixie)" "" 6.8.2+dfsg-9 "" $lists
    run && installed qt6-svg-plugins || fail "the icon's plugin is missing"
    : >"$MOCK/calls"
    run && ! grep -q apt-get "$MOCK/calls" || fail "a second run installed something"
done

system "Ubuntu 22.04.4 LTS" jammy 6.2.4+dfsg-2ubuntu1.1 'qt6-svg-dev|qt6-svg-plugins' lists
mkdir -p "$MOCK/Qt/lib/cmake/Qt6"
touch "$MOCK/Qt/lib/cmake/Qt6/Qt6Config.cmake"
CMAKE_PREFIX_PATH="/nowhere:$MOCK/Qt" run && installed libgeos-dev && ! installed qt6-base-dev ||
    fail "a Qt of the user's own was not used"

# The package depends on the same list. With Debian 12's Qt it is content, and with Debian 13's it wants the plugins.
name="The package"
wanted=$(grep '^qt6-svg-plugins' "$root/packaging/runtime-packages.txt")
content_with() {
    printf 'Package: libqt6svg6\nStatus: install ok installed\nArchitecture: all\nVersion: %s\n' "$1" >"$MOCK/status"
    command -p apt-get --simulate -o Dir="$MOCK" -o Dir::State::status="$MOCK/status" satisfy "$wanted" >"$MOCK/said" 2>&1
}
content_with 6.4.2-2 || fail "it cannot be installed on Debian 12"
! content_with 6.8.2-3 && grep -q qt6-svg-plugins "$MOCK/said" || fail "it does not ask for the plugins on Debian 13"
