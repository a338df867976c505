#!/usr/bin/env bash
# check-packages.sh PACKAGES FOLDER: tries the .deb and the tarball as an ordinary user, in a bare Debian root that it
# makes in FOLDER. The X server and the tools that check stay outside, so the root has only what the .deb declares.
set -euo pipefail
tests=$(cd "$(dirname "$0")/../tests/packaging" && pwd)
debs=("$1"/*.deb)
tarballs=("$1"/*.tar.gz)
folder=$2
root=$folder/root
user=1000:1000

fail() {
    echo "check-packages: $*" >&2
    exit 1
}

[[ -e ${debs[0]} && -e ${tarballs[0]} ]] || fail "run ./dev package first"
[ "$(id -u)" = 0 ] && type -P debootstrap >/dev/null || fail "needs root, and Debian's debootstrap"
# With mounts of its own, which end with it however it ends.
[ -n "${RETINACAST_OWN_MOUNTS:-}" ] || RETINACAST_OWN_MOUNTS=1 exec unshare --mount "$0" "$@"

as_root() { env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "$(type -P chroot)" "$root" "$@"; }

# The same release as this machine's, from the mirror that its apt uses. The base is kept for the next time.
make_root() {
    local release mirror
    release=$(. /etc/os-release && echo "$VERSION_CODENAME")
    if [ ! -e "$folder/base.complete" ]; then
        # shellcheck disable=SC2016
        mirror=$(apt-get indextargets --format '$(REPO_URI)' "Origin: Debian" "Codename: $release" | sed -n 1p)
        [ -n "$mirror" ] || fail "apt knows no mirror of Debian $release; run apt-get update"
        rm -rf "$folder/base"
        mkdir -p "$folder"
        debootstrap --variant=minbase "$release" "$folder/base" "$mirror" >"$folder/debootstrap.log"
        touch "$folder/base.complete"
    fi
    rm -rf "$root"
    cp -a "$folder/base" "$root"
    cp /etc/hosts /etc/resolv.conf "$root/etc"
    mount -t proc proc "$root/proc"
    mount -t tmpfs tmpfs "$root/dev/shm"
    as_root useradd --uid "${user%:*}" --create-home clinic
}

# use SCRIPT BIN HOME: as the user, in the C locale
use() {
    local runner=("$(type -P chroot)" --userspec="$user" "$root" env -i --chdir="$3" HOME="$3")
    install -d -o "${user%:*}" -g "${user#*:}" "$root$3"
    (cd "$root$3" && "$1" "$2" "${runner[@]}")
}

use_cli() { RASTER='--ascans 1024 --bscans 49' use "$tests/use-cli.sh" "$@"; }

use_window() {
    xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24' \
        bash -ec "$(declare -p root user; declare -f use)"'; use "$@"' - "$tests/use-window.sh" "$@"
}

# has_guide PREFIX
has_guide() {
    local manual=$root$1/lib/retinacast/share/retinacast/manual
    [[ -s $manual/docs/user-guide.md && -s $manual/README.md ]] && diff <(ls "$tests/../../docs") <(ls "$manual/docs") ||
        fail "$1 lacks the user guide, or a page or picture of it"
}

umask 022
make_root

echo "The tarball's command line, with nothing but the base system"
unpacked='/home/clinic/my programs'
install -d -o "${user%:*}" "$root$unpacked"
chroot --userspec="$user" "$root" /usr/bin/tar -xz --strip-components=1 -C "$unpacked" <"${tarballs[0]}"
has_guide "$unpacked"
use_cli "$unpacked/bin" /home/clinic/tarball

echo "The .deb, with its dependencies"
cp "${debs[0]}" "$root/tmp/retinacast.deb"
as_root sh -c 'apt-get update && apt-get install -y --no-install-recommends /tmp/retinacast.deb' >"$folder/apt.log" 2>&1 ||
    fail "apt failed; see $folder/apt.log"
has_guide /usr
use_cli /usr/bin /home/clinic/deb
use_window /usr/bin /home/clinic/deb

echo "Removing the .deb"
before=$(cd "$root" && find home | sort)
as_root dpkg --purge retinacast >>"$folder/apt.log"
[ -z "$(find "$root/usr" "$root/etc" -iname '*retinacast*')" ] || fail "the .deb left files behind"
[ "$(cd "$root" && find home | sort)" = "$before" ] || fail "removing the .deb changed the user's files"

echo "The tarball's window"
use_window "$unpacked/bin" /home/clinic/tarball

echo "Both packages work. Their results are in $root/home/clinic"
