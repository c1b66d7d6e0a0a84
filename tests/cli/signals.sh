#!/usr/bin/env bash
# `play --save` keeps the game, however it is stopped.
source "$(dirname "$0")/expect.sh"
mkfifo commands answers

# Starts a game and ends its first go. Descriptor 3 is then its input, and 4 its output.
begin() {
    rm -f game
    "$@" "$program" play "$scenario" --seed 3 --save game <commands >answers 2>/dev/null &
    player=$!
    exec 3>commands 4<answers
    read -r -u 4
    echo '{"do": "end"}' >&3
    read -r -u 4
}
# ends STATUS GOES
ends() {
    wait $player 2>/dev/null
    holds test $? -eq "$1"
    exec 3>&- 4<&-
    holds test "$(grep -c '"do":"end"' game)" -eq "$2"
    expect 0 ': ok' check game
}

for signal in INT TERM HUP; do
    begin env --default-signal
    kill -s $signal $player
    ends $((128 + $(kill -l $signal))) 1
done

# While it has more to say than its reader has taken.
begin
printf '{"ask":"state"}\n%.0s' {1..1000} >&3
read -r -u 4
kill $player
ends 143 1

# The reader goes away.
begin
exec 4<&-
echo '{"do": "end"}' >&3
ends 0 2

# Under nohup, a closed terminal does not stop it.
begin nohup
kill -s HUP $player
echo '{"do": "end"}' >&3
exec 3>&-
ends 0 2
exit $failed
