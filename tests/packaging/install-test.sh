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

# The driver for a server is loaded only when one is named.
coproc server { "$CONDA_PREFIX/bin/python" -B "$here/../support/postgres.py" "$CONDA_PREFIX" word; }
read -r port certificate <&"${server[0]}"
env -i HOME="$PWD" PGPASSWORD=word "$folder/my programs/bin/retinacast-cli" backup --archive archive \
    --out "postgresql://postgres@localhost:$port/postgres?sslrootcert=$certificate"
[ -z "$(find "$folder/my programs" -name postgres)" ]

xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24' \
    "$here/use-window.sh" "$folder/my programs/bin" env -i HOME="$PWD"
