# Package installation on Debian and Ubuntu, shared by ./run and .ci/run.

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Ubuntu 24.04 renamed some libraries with a t64 suffix; either name will do.
is_installed() {
    dpkg-query -W -f '${Status}\n' "$1" "$1t64" 2>/dev/null | grep 'ok installed' >/dev/null ||
        [ "${PIPESTATUS[1]}" -eq 0 ]
}

install_missing() {
    local missing=() package sudo=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    echo "Installing missing packages: ${missing[*]}" >&2
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        sudo=(sudo)
    fi
    "${sudo[@]}" apt-get update >&2
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Whether CMAKE_PREFIX_PATH leads to a Qt that the user installed, as Qt's own installer lays it out.
has_own_qt() {
    local prefix prefixes
    IFS=: read -ra prefixes <<<"${CMAKE_PREFIX_PATH-}"
    for prefix in "${prefixes[@]}"; do
        [ ! -f "$prefix/lib/cmake/Qt6/Qt6Config.cmake" ] || return 0
    done
    return 1
}

# The version of Qt 6 that is installed, or else that apt would install. Nothing if apt knows of none.
system_qt() {
    if is_installed qt6-base-dev; then
        dpkg-query -W -f '${Version}\n' qt6-base-dev
    else
        LC_ALL=C apt-cache policy qt6-base-dev 2>/dev/null | sed -n 's/^ *Candidate: \([0-9]\)/\1/p'
    fi | sed -n '1s/[-+~].*//p'
}

os_release() {
    sed -n "s/^$1=//p" "${SANDTABLE_OS_RELEASE-/etc/os-release}" 2>/dev/null | tr -d '"' || true
}

refuse_old_qt() {
    local qt
    qt=$(system_qt) || true
    if [ -n "$qt" ]; then
        dpkg --compare-versions "$qt" lt 6.4 || return 0
    else
        # A system that is made from Ubuntu, such as Mint, says which one in UBUNTU_CODENAME.
        case "$(os_release UBUNTU_CODENAME) $(os_release VERSION_CODENAME)" in
        *jammy*) qt=6.2 ;;
        *focal* | *bullseye*) qt=5 ;;
        *) return 0 ;;
        esac
    fi
    cat >&2 <<TEXT
Sandtable needs Qt 6.4 or later. $(os_release PRETTY_NAME) has Qt $qt, which is too old. Nothing has been installed.
Either of these would do:
  Ubuntu 24.04 or later, or Debian 12 or later
  a newer Qt from Qt's own installer, and then, for example: CMAKE_PREFIX_PATH=~/Qt/6.8.3/gcc_64 ./run
TEXT
    return 1
}
