"""Runs clang-format and clang-tidy on the project's code, or on the given paths. Called by ./dev lint.

clang-tidy reads the sources in the batches in which they are compiled. A batch that passed is not checked again until
a project file that it includes, its flags, the settings or the environment change.
"""

import argparse
import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
PREFIX = os.environ["CONDA_PREFIX"]
PASSED = Path(os.environ["RETINACAST_CACHE"]) / "tidy"


def project_files(paths: list[str]) -> list[Path]:
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", *paths]
    names = subprocess.check_output(command, cwd=ROOT, text=True).split("\0")
    return [ROOT / name for name in names if name.endswith((".cpp", ".h")) and (ROOT / name).exists()]


def included_headers() -> dict[Path, list[Path]]:
    """For each object file, the project files that the compiler read to make it."""
    found: dict[Path, list[Path]] = {}
    current: list[Path] = []
    for line in subprocess.check_output(["ninja", "-t", "deps"], cwd=BUILD, text=True).splitlines():
        if line and not line.startswith(" "):
            current = found.setdefault(BUILD / line.split(":")[0], [])
        elif line and PREFIX not in line:
            path = Path(os.path.normpath(BUILD / line.strip()))
            if path.is_relative_to(ROOT) and not path.is_relative_to(BUILD):
                current.append(path)
    return found


def types_are_unique(files: list[Path]) -> bool:
    """Two types of one name in two headers would link without complaint, and then share each other's code."""
    homes: dict[str, Path] = {}
    unique = True
    for header in (path for path in files if path.suffix == ".h"):
        text = header.read_text()
        scope = "".join(re.findall(r"^namespace (retinacast\S*) {", text, re.MULTILINE)[:1])
        for name in re.findall(r"^(?:class|struct|enum class) (\w+)(?: final)?(?: : .*| {.*)$", text, re.MULTILINE):
            if (home := homes.setdefault(f"{scope}::{name}", header)) != header:
                print(f"{name} is defined in both {home.relative_to(ROOT)} and {header.relative_to(ROOT)}")
                unique = False
    return unique


def includes_point_down(files: list[Path]) -> bool:
    """Every target can see all headers, so the compiler would let a cycle pass."""
    in_order = True
    for top in (ROOT / "core", ROOT / "ui"):
        order = re.findall(r"foreach\(folder ([^)]*)", (top / "CMakeLists.txt").read_text())[0].split()
        for path in (path for path in files if path.parent.parent == top):
            for folder, name in re.findall(r'#include "(\w+)/(.*)"', path.read_text()):
                if (top / folder / name).exists() and order.index(folder) > order.index(path.parent.name):
                    print(f"{path.relative_to(ROOT)} includes {folder}/{name}, whose folder comes after its own")
                    in_order = False
    return in_order


def tidy(entry: dict[str, str], inputs: list[Path]) -> bool:
    digest = hashlib.sha256(entry["command"].replace(str(ROOT), "").encode())
    for path in [ROOT / ".clang-tidy", *sorted(set(inputs))]:
        digest.update(path.read_bytes())
    stamp = PASSED / digest.hexdigest()
    if stamp.exists():
        return True
    options = [f"--config-file={ROOT}/.clang-tidy", f"--extra-arg=-isystem{PREFIX}/include", "--extra-arg=-w"]  # warnings are the compiler's job
    result = subprocess.run(
        ["clang-tidy", "--quiet", "-p", str(BUILD), *options, entry["file"]], capture_output=True, text=True
    )
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", action="store_true", help="rewrite the files' layout and check nothing")
    parser.add_argument("paths", nargs="*")
    arguments = parser.parse_args()
    files = project_files(arguments.paths)
    if not files:
        parser.error("no C++ files there")
    if arguments.format:
        return subprocess.call(["clang-format", "-i", *files])

    formatted = subprocess.call(["clang-format", "--dry-run", "--Werror", *files]) == 0
    unique = types_are_unique(files)
    in_order = includes_point_down(files)
    PASSED.mkdir(parents=True, exist_ok=True)
    headers = included_headers()
    sources = {path for path in files if path.suffix == ".cpp"}
    commands = json.loads((BUILD / "compile_commands.json").read_text())
    inputs = {entry["output"]: headers.get(BUILD / entry["output"], []) for entry in commands}
    entries = [entry for entry in commands if not sources.isdisjoint(inputs[entry["output"]])]
    entries.sort(key=lambda entry: -len(inputs[entry["output"]]))  # the slowest first
    unbuilt = sources.difference(*inputs.values())
    for path in sorted(unbuilt):
        print(f"{path.relative_to(ROOT)} belongs to no target, so it cannot be checked")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda entry: tidy(entry, inputs[entry["output"]]), entries))
    print(f"clang-tidy: {sum(results)} of {len(results)} batches are clean")
    return 0 if formatted and unique and in_order and all(results) and not unbuilt else 1


if __name__ == "__main__":
    sys.exit(main())
