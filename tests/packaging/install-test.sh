#!/usr/bin/env bash
# install-test.sh BUILD: installs, moves the installation to a path with a space, and uses it there.
set -euo pipefail
here=$(dirname "$0")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

cmake --install "$1" --prefix "$folder/first"
mv "$folder/first" "$folder/my programs"
mkdir "$folder/home"
cd "$folder/home"
"$here/use-cli.sh" "$folder/my programs/bin" env -i HOME="$PWD"
xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24' \
    "$here/use-window.sh" "$folder/my programs/bin" env -i HOME="$PWD"
