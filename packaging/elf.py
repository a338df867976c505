"""Reads which libraries a binary needs, and takes the environment's path out of it."""

import os
import re
import subprocess
import sys
from pathlib import Path

# The parts of the C library and NVIDIA's driver, which must be the system's own.
SYSTEM_LIBRARY = re.compile(r"(ld-linux-x86-64|libc|libcuda|libdl|libm|libpthread|libresolv|librt|libutil)\.so\.\d+")


def _entries(binary: Path, tag: str) -> list[str]:
    header = subprocess.check_output(["readelf", "--dynamic", binary], text=True, env=os.environ | {"LC_ALL": "C"})
    return re.findall(rf"\((?:{tag})\).*?\[(.*)\]", header)


def search_path(binary: Path) -> list[str]:
    return [folder for entry in _entries(binary, "RPATH|RUNPATH") for folder in entry.split(":")]


def needed_by(binaries: list[Path], libraries: Path) -> set[str]:
    """The names of the files in `libraries` that the binaries load, directly or not."""
    names: set[str] = set()
    waiting = list(binaries)
    while waiting:
        binary = waiting.pop()
        for name in _entries(binary, "NEEDED"):
            if name in names or SYSTEM_LIBRARY.fullmatch(name):
                continue
            if not (libraries / name).exists():
                sys.exit(f"{binary} needs {name}, which is not in {libraries}")
            names.add(name)
            waiting.append(libraries / name)
    return names


def relocate_library(library: Path, environment: Path) -> None:
    """Moves the library's default folders to the system's: only root can write there, and CUPS, D-Bus and X11 have
    their sockets and data there. Strings are shortened in place, which is how conda put the environment's path in."""
    prefix = os.fsencode(environment)

    def shortened(match: re.Match[bytes]) -> bytes:
        text = match[0].replace(prefix + b"/etc", b"/etc").replace(prefix + b"/var", b"/var")
        return text.replace(prefix + b"/usr", b"/usr").replace(prefix, b"/usr").ljust(len(match[0]), b"\0")

    if prefix in (contents := library.read_bytes()):
        library.write_bytes(re.sub(re.escape(prefix) + rb"[^\0]*", shortened, contents))


def relocate_program(program: Path, environment: Path) -> None:
    """Has the program load from ../lib. Its other paths name headers in assertions, and must keep their length."""
    prefix = os.fsencode(environment)
    old, new = os.fsencode(":".join(search_path(program))), b"$ORIGIN/../lib"
    if len(old) < len(new):
        sys.exit(f"{program} has no room for its search path")
    contents = program.read_bytes().replace(old + b"\0", new.ljust(len(old) + 1, b"\0"))
    program.write_bytes(contents.replace(prefix, b"/usr".rjust(len(prefix), b"/")))
