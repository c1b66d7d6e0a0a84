#!/usr/bin/env bash
# What pictures and reports show, and what the fog keeps out of them.
source "$(dirname "$0")/expect.sh"

# shows NAMES ARGS...: of the two units' names, the file that is last in ARGS has just these.
shows() {
    local names=$1
    shift
    expect 0 '' "$@"
    holds test "$(grep -o 'Rifle [rb]' "${@: -1}" | sort -u | cut -c7 | tr -d '\n')" = "$names"
}
shows br render "$2/tests/cases/render-both-armies.json" -o x.svg

cat >fog.json <<'SCENARIO'
{"format": "sandtable-scenario", "version": 1, "rules": "morschauser", "options": {"fog": true},
 "table": {"width": 48, "height": 48}, "units": [
  {"id": "r", "side": "red", "type": "rifle", "at": [24, 44]},
  {"id": "b", "side": "blue", "type": "rifle", "at": [24, 4], "strength": 3, "fullStrength": 4}]}
SCENARIO
shows br render fog.json -o x.svg
shows b render fog.json --as blue -o x.svg

expect 0 '' play fog.json --dice manual --save red <<<$'{"dice": [6]}\n{"dice": [1]}'
expect 0 '"kind":"roll","side":"blue"' play red --save rolling <<<'{"do": "end"}'
expect 0 '"kind":"decision","side":"blue"' play rolling --save blue <<<'{"dice": [1]}'
expect 0 '"kind":"over"' play blue --save over <<<'{"do": "resign"}'
for export in 'render -o x.svg' 'report -o x.html'; do
    read -r command output <<<"$export"
    shows r $command red $output
    shows r $command rolling $output
    shows b $command blue $output
    shows b $command red --as blue $output
    shows r $command blue --as red $output
    shows br $command red --as all $output
    shows br $command over $output
    shows br $command over --as red $output
done
for export in 'render png' 'report html'; do
    read -r command ending <<<"$export"
    expect 0 '' $command over -o model.$ending
    expect 0 '' $command over --style model --no-marks -o unmarked.$ending
    expect 0 '' $command over --style plain -o plain.$ending
    # No shot was fired.
    holds cmp -s model.$ending unmarked.$ending
    holds test "$(cksum <model.$ending)" != "$(cksum <plain.$ending)"
    expect 2 'fancy' $command over --style fancy -o x.$ending
done
expect 0 '' report over --style plain -o x.gif
holds grep -q '^GIF89a' x.gif
expect 0 '' report red --style plain --blog post/
holds test -s post/01.jpg -a -s post/battle.gif -a -s post/post.html
holds test "$(grep -o 'Rifle [rb]' post/post.md | sort -u)" = 'Rifle r'
echo mine >post/post.md
expect 1 'post: this folder has files in it' report over --blog post
holds test "$(cat post/post.md)" = mine
expect 1 'there is a file of this name' report over --blog x.gif
expect 1 'there is no folder nowhere' report over --blog nowhere/post
expect 2 'excludes' report over --blog other -o x.html
expect 2 'output or --blog' report over
expect 2 'green' render red --as green -o x.svg

# Saved while Blue's die is awaited, it is still Red's view.
expect 0 '"id":"r"' play rolling <<<'{"ask": "state"}'
holds test "$(grep -c '"id":"b"' out)" -eq 0
exit $failed
