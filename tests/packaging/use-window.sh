#!/usr/bin/env bash
# use-window.sh BIN RUNNER...: starts an installed window on the current display, after use-cli.sh and in the same way.
set -Eeuo pipefail
trap 'echo "Failed: $BASH_COMMAND" >&2; cat window.log >&2' ERR
install -m 644 "$XAUTHORITY" authority

"${@:2}" env DISPLAY="$DISPLAY" XAUTHORITY=authority "$1/retinacast" Übersicht.vol 2>window.log &
program=$!
trap 'kill "$program" 2>/dev/null || true' EXIT
window=$(timeout 120 xdotool search --sync --onlyvisible --name '^Retinacast')
cp "/proc/$program/maps" loaded
grep -q libGLX_ loaded # a driver, so the views have OpenGL
grep -q libcomposeplatforminputcontextplugin loaded
[[ $(<loaded) != *"$CONDA_PREFIX"* ]]

# The guide's window takes its title from the page. It stays open, and must not keep the program from ending.
title=$(sed -n '1s/^# //p' "$(dirname "$0")/../../docs/user-guide.md")
has_guide() { xdotool search --onlyvisible --name "^$title" >/dev/null; }
for _ in {1..60}; do
    xdotool windowfocus "$window" key shift+F1 sleep 1
    has_guide && break
done
has_guide

# Until it has quit, since a window that has only just appeared may miss a key.
for _ in {1..60}; do
    xdotool windowfocus "$window" key ctrl+q 2>/dev/null || true
    timeout 2 tail --pid="$program" --sleep-interval=0.1 --follow /dev/null && break
done
[ ! -e "/proc/$program" ]
wait "$program"
[ ! -s window.log ]
