#!/usr/bin/env bash
# Remakes the manual's pictures from the real program. It needs Xvfb, xdotool and ImageMagick.
#   docs/screenshots.sh [PROGRAM]
set -euo pipefail
docs=$(cd "$(dirname "$0")" && pwd)
program=${1:-$docs/../build/sandtable}
HOME=$(mktemp -d)
export HOME XDG_RUNTIME_DIR=$HOME QT_QUICK_BACKEND=software
unset XDG_DATA_HOME XDG_CONFIG_HOME WAYLAND_DISPLAY

exec 3< <(exec Xvfb -displayfd 1 -screen 0 1440x810x24 2>/dev/null)
trap "kill $!; rm -rf '$HOME'" EXIT
read -r display <&3
export DISPLAY=":$display"

# picture NAME FILE XDOTOOL-COMMANDS...
picture() {
    rm -rf "$HOME/.config" "$HOME/.local"
    "$program" ${2:+"$2"} &
    local window
    window=$(xdotool search --sync --onlyvisible --name Sandtable | tail -n 1)
    xdotool windowmove "$window" 0 0 windowsize "$window" 1440 810 windowfocus "$window" sleep 4 "${@:3}" sleep 4
    import -window root -strip -quality 90 -sampling-factor 1x1 "$docs/$1.jpg"
    xdotool mouseup 1
    kill $!
    wait $! || true
}

# Two goes of marching on the village, against the computer.
for go in 1 2; do
    for move in 'a 9,19' 'b 17,17' 'c 21,17' 'd 30,17' 'vickers 26,18' 'mortars 23,23'; do
        echo "{\"do\": \"move\", \"unit\": \"${move% *}\", \"toward\": [${move#* }]}"
    done
    echo '{"do": "end"}'
done | "$program" play "$docs/../scenarios/saint-aubin-crossroads.json" --seed 4 --blue normal \
    --save "$HOME/game.sandtable" >/dev/null

picture play "$HOME/game.sandtable" mousemove 783 460 mousedown 1 mousemove 830 460 sleep 1 mousemove 890 455
picture last-go "$HOME/game.sandtable" mousemove 700 795
picture close "$HOME/game.sandtable" key Escape mousemove 585 415 click --repeat 7 4 mousemove 700 795

# The Serra Valley as it stood after its first battle, with a person to command Red.
"$program" play "$docs/../scenarios/campaigns/the-serra-valley.json" --seed 4 --red normal --blue normal \
    --save "$HOME/war.sandtable" >/dev/null
python3 - "$HOME/war.sandtable" <<'END'
import json, pathlib, sys
save = pathlib.Path(sys.argv[1])
war = json.loads(save.read_text())
del war["battles"][1:], war["battles"][0]["replacements"], war["players"]["red"]
save.write_text(json.dumps(war))
END
picture campaign "$HOME/war.sandtable" mousemove 700 25
picture design "" mousemove 1128 776 click 1 sleep 5 mousemove 400 230 click 1
picture workshop "" mousemove 1009 27 click 1 sleep 3 mousemove 80 210 click 1 sleep 1 mousemove 936 119 click 1 mousemove 600 780
