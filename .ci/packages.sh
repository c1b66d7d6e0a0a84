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
