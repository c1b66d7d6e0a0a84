#!/usr/bin/env bash
# Campaigns, as a script sees them.
#   campaigns.sh PROGRAM SOURCE_FOLDER
source "$(dirname "$0")/expect.sh"
cp "$2/tests/saves/campaigns/version-1.json" war.json

expect 0 'version-1.sandtable: ok' check war.json "$2/tests/saves/campaigns/version-1.sandtable"
sed 's/"red": "town"/"red": "twon"/' war.json >lost.json
expect 1 '^lost.json: battles\[0\].next.red: there is no battle "twon"' check lost.json
expect 1 '^lost.json: battles\[0\].next.red' simulate lost.json --games 1
expect 1 '^lost.json: battles\[0\].next.red' lost.json

expect 2 'both --red and --blue' play war.json --red normal
expect 1 'would replace the campaign' play war.json --red normal --blue normal --save war.json
expect 0 '"pending":{"kind":"over","winner":.*"battles":\[{"id":"bridge","winner":.*"units":\[{"id":"a","before":4,"after":' \
    play war.json --red normal --blue hard:bold --seed 2 --save war.sandtable
holds lines 1
cp out first
expect 0 '' play war.json --red normal --blue hard:bold --seed 2
holds cmp -s out first
expect 0 '' play war.sandtable --red normal --blue normal
holds cmp -s out first

expect 0 '' play war.json --red rush --blue hold --rules steady --set fog=true --save steady.sandtable
holds grep -q 'A steadier Morschauser' steady.sandtable
expect 1 'keeps the rules that it began with' play war.sandtable --red rush --blue rush --set fog=true
expect 1 'basedOn' simulate war.json --games 1 --rules colonial
expect 0 '^{"games":6,"red":[0-9],"blue":[0-9],"draws":[0-9],"meanBattles":' simulate war.json --games 6 --json
expect 0 'Of 3 campaigns' simulate war.json --games 3

sed -i 's/1st Company/<b>1st<\/b>/g' war.sandtable
expect 0 '' report war.sandtable -o diary.html --style plain
holds grep -q '1\. The Bridge.*' diary.html
holds grep -q 'Roll call' diary.html
holds grep -q '&lt;b&gt;1st' diary.html
expect 0 '' report war.sandtable --blog post --style plain
holds test -s post/post.md
expect 0 '' report war.json -o ahead.pdf
holds grep -q '^%PDF' ahead.pdf
expect 1 'must end in .html or .pdf' report war.sandtable -o diary.gif

expect 0 'Of 40 campaigns' generate --campaign --rules morschauser-grid --units 4 --seed 1 -o made.json
expect 0 'made.json: ok' check made.json

exit $failed
