#!/usr/bin/env bash
# Each kind of fault that layers.py looks for makes it fail, with the place.
set -euo pipefail
here=$(dirname "$0")
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
mkdir -p "$tree"/engine/{core,game,table/grid,rules/macduff,stray} "$tree"/app/{paint,play}
touch "$tree"/engine/{core/ids.h,game/game.h,table/grid/grid.h,rules/macduff/fire.h} "$tree"/app/play/session.h

refuses() {
    echo "$2" >"$tree/$1"
    if said=$(python3 "$here/layers.py" "$tree" 2>&1) || [[ $said != "$1:1: "* ]]; then
        echo "layers.py let through $2 in $1" >&2
        exit 1
    fi
    rm "$tree/$1"
}

echo '#include "core/ids.h"' >"$tree/engine/game/fine.cpp"
python3 "$here/layers.py" "$tree"
refuses engine/core/a.cpp '#include "game/game.h"'
refuses engine/core/a.cpp '#include "../game/game.h"'
refuses engine/game/a.cpp '#include "play/session.h"'
refuses engine/game/a.cpp '#include <QString>'
refuses engine/stray/a.cpp '#include "core/ids.h"'
refuses app/paint/a.h '#include "play/session.h"'
refuses engine/game/a.cpp '#include "rules/macduff/fire.h"'
refuses app/paint/a.cpp '#include "table/grid/grid.h"'
refuses engine/game/a.cpp 'rules.procedure == Procedure::MacDuff'
refuses engine/game/a.cpp 'event.rule == "M7"'
refuses engine/game/a.cpp 'step >= Step::DrawCard'
refuses app/play/a.cpp 'now.lengths().square > 0'
