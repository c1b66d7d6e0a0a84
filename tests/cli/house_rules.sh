#!/usr/bin/env bash
# Rule files, armies, --rules, --set and compare, as a script sees them.
#   house_rules.sh PROGRAM SOURCE_FOLDER
source "$(dirname "$0")/expect.sh"
cp "$2/tests/saves/rules/version-1.json" ours.json
cp "$2/tests/saves/armies/version-1.json" army.json
cp "$scenario" battle.json

expect 0 'army.json: ok' check ours.json army.json
sed 's/"one"/"two"/; s/"move": 8/"move": -8/' ours.json >bad.json
expect 1 '^bad.json: options.meleeRounds: there is no setting "two"' check bad.json
holds grep -q '^bad.json: unitTypes.rifle.move: ' out
sed 's/"truck"/"truk"/' army.json >lost.json
expect 1 '^lost.json: units\[1\].type: .*"truck"' check lost.json
iconv -t UTF-16 ours.json >wide.json
expect 0 ': ok' check wide.json

expect 0 '"kind":"over"' play --set fog=true --set FireArc=90 battle.json --rules ours.json --seed 1 \
    --red rush --blue rush --save game.sandtable
holds grep -q '"name":"Tuesday night"' game.sandtable
holds grep -q '"fog":true,"fireArc":90' game.sandtable
expect 0 '' play game.sandtable
expect 1 '^game.sandtable: .*keeps the rules that it began with' play game.sandtable --set fog=false
expect 1 '^bad.json: unitTypes.rifle.move' play battle.json --rules bad.json
expect 1 '^missing.json: ' simulate battle.json --games 1 --rules missing.json
expect 1 '^army.json: format: expected "sandtable-rules"' simulate battle.json --games 1 --rules army.json
expect 1 '^ours.json: basedOn: .*MacDuff' simulate "$2/scenarios/the-redoubt.json" --games 1 --rules ours.json
expect 1 '^ours.json: this would replace the rule file' play battle.json --rules ours.json --save ours.json
expect 2 'OPTION=VALUE' play battle.json --set fog
expect 1 '^--set meleRounds=one: .*nearest is "meleeRounds"' play battle.json --set meleRounds=one
expect 1 '^--set fireArc=0: expected a number from 1 to 360' print battle.json -o pack.pdf --set fireArc=0
expect 1 'options.overrunDice: "overrunDice" does not go with "overrun"' \
    simulate battle.json --games 1 --set overrunDice=true --set overrun=false
expect 0 '"wipeOuts":[0-9]*,"firstMoverWins":' simulate battle.json --games 2 --rules steady --json
expect 0 '' print battle.json -o pack.pdf --rules ours.json
holds grep -q '^%PDF' pack.pdf

expect 0 '"redShift":{"share":0.0,"low":-0.[0-9]*,"high":0.[0-9]*},"before":{"games":4,.*"after":{"games":4,' \
    compare battle.json --games 4 --seed 1 --json
holds lines 1
expect 0 '^Ended in a wipe-out' compare battle.json --games 4 --rules ours.json --set sequence=cards
expect 2 'games' compare battle.json --set fog=true
expect 1 '^bad.json' compare battle.json --games 4 --rules bad.json

expect 0 '' report ours.json -o rules.html
holds grep -q 'Tuesday night' rules.html
holds grep -q 'Snipers' rules.html
expect 0 '' report ours.json -o rules.pdf
holds grep -q '^%PDF' rules.pdf
expect 1 '^bad.json: unitTypes.rifle.move' report bad.json -o rules.html
expect 1 '^ours.json: .*html or .pdf' report ours.json -o rules.gif
exit $failed
