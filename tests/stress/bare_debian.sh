#!/usr/bin/env bash
# Tries the package, or the README's two commands on a clone of HEAD, in a bare Debian 12. It needs root and debootstrap.
#   bare_debian.sh FOLDER package|source
# If CCACHE_DIR is set, the compiler's cache is shared with that system.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
system="$1/$2"
[ -d "$1/bare" ] || debootstrap --variant=minbase bookworm "$1/bare"
rm -rf "$system"
cp -a "$1/bare" "$system"
# An installed Debian has its security updates, which debootstrap leaves out.
sed -i 'p; s/debian bookworm/debian-security bookworm-security/' "$system/etc/apt/sources.list"

# The mounts go when the namespace does.
inside() {
    unshare --mount sh -ec 'mount -t proc proc "$0/proc"; mount --rbind /dev "$0/dev"
        [ -z "$2" ] || { mkdir -p "$0/root/.cache/ccache"; mount --bind "$2" "$0/root/.cache/ccache"; }
        exec chroot "$0" env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive bash -exc "$1"' \
        "$system" "$1" "${CCACHE_DIR-}"
}

# The display is outside, so that its packages cannot stand in for a dependency that we forgot.
exec 3< <(exec Xvfb -displayfd 1 -screen 0 1280x720x24 -ac 2>/dev/null)
trap "kill $!" EXIT
read -r display <&3
export DISPLAY=":$display"

# Starts a battle and ends a go by mouse and key, which must leave an autosave and no complaint.
play() {
    inside "cd $1; DISPLAY=$DISPLAY XDG_RUNTIME_DIR=\$(mktemp -d) $2 2>/tmp/said" &
    local program=$! window
    until window=$(xdotool search --onlyvisible --name '^Sandtable$'); do
        kill -0 $program
        sleep 2
    done
    xdotool windowmove "$window" 0 0 windowsize "$window" 1280 720 windowfocus "$window" sleep 5 \
        mousemove 1140 680 click 1 sleep 20 key ctrl+Return sleep 10
    import -window root "$system.png"
    xdotool key ctrl+q
    wait $program
    ls "$system"/root/.local/share/sandtable/autosaves/*/*.sandtable "$system/root/.config/sandtable/settings.ini"
    if grep 'qrc:' "$system/tmp/said"; then exit 1; fi
}

if [ "$2" = package ]; then
    cp "$root"/build/sandtable_*.deb "$system/tmp"
    inside 'apt-get update; apt-get install -y --no-install-recommends /tmp/sandtable_*.deb; cd /tmp
        sandtable check /usr/share/sandtable/scenarios/*.json
        sandtable play /usr/share/sandtable/scenarios/hooks-farm.json --red easy --blue easy --save game >/dev/null
        sandtable report game -o report.pdf; sandtable render game -o table.svg'
    play /tmp sandtable
else
    git clone --quiet "file://$root" "$system$root"
    play "$root" ./run
    inside "cd $root; ./run test"
fi
echo "The $2 works on a bare Debian 12. The window's picture is $system.png."
