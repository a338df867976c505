"""Writes the third-party notices from the licence texts of the conda packages that the shipped files come from.

Run with an environment's path, it copies those texts into the environment, so that the package cache may be cleaned.
"""

import json
import re
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
KEPT = "licence-texts"  # in the environment, with a folder for each package

# Their headers are compiled into the programs.
HEADER_ONLY = ["cli11", "eigen", "libboost-headers", "nlohmann_json"]

# For a package that lacks a text of its licence, the package and the file that have it.
GPL_3 = ("binutils_impl_linux-64", "COPYING3")
BORROWED = {
    "libboost-headers": ("libboost", "LICENSE_1_0.txt"),
    "libfreetype6": ("freetype", "docs/FTL.TXT"),
    "libgcc": GPL_3,
    "libstdcxx": GPL_3,
    "qt6-main": GPL_3,  # the LGPL is a supplement to it
}
PUBLIC_DOMAIN = {"libsqlite"}


@dataclass
class Package:
    name: str
    release: str
    licence: str
    files: list[str]  # in the environment
    cached_texts: Path  # a folder in the package manager's cache


def installed_packages(environment: Path) -> dict[str, Package]:
    packages: dict[str, Package] = {}
    for file in environment.glob("conda-meta/*.json"):
        record = json.loads(file.read_bytes())
        packages[record["name"]] = Package(
            record["name"],
            f"{record['version']} ({record['build']})",
            record.get("license", ""),
            record["files"],
            Path(record["extracted_package_dir"], "info/licenses"),
        )
    return packages


def licence_files(package: Package, environment: Path) -> list[Path]:
    files = sorted(file for file in (environment / KEPT / package.name).rglob("*") if file.is_file())
    files += [environment / name for name in package.files if name.startswith("share/licenses/")]
    if package.name in BORROWED:
        lender, name = BORROWED[package.name]
        files.append(environment / KEPT / lender / name)
    if not files and package.name not in PUBLIC_DOMAIN:
        sys.exit(f"{package.name} has no licence text; name one in {Path(__file__).name}")
    return files


def refuse_copyleft(package: Package) -> None:
    """Retinacast's licence and MKL's rule out a library that is under the GPL alone."""
    if all(re.search(r"\bA?GPL", choice) and "exception" not in choice for choice in package.licence.split(" OR ")):
        sys.exit(f"{package.name} is under {package.licence}, and cannot be shipped")


def text_for(shipped: list[Path], environment: Path) -> str:
    packages = installed_packages(environment)
    owners = {name: package.name for package in packages.values() for name in package.files}
    home = environment.resolve()
    files = [file.resolve() for file in shipped if file.is_relative_to(environment)]
    names = sorted({owners[str(file.relative_to(home))] for file in files} | set(HEADER_ONLY))

    table = ""
    texts: dict[str, list[str]] = {}  # each text once, with those that it applies to
    for package in (packages[name] for name in names):
        refuse_copyleft(package)
        table += f"{package.name:<22}{package.release:<36}{package.licence}\n"
        for file in licence_files(package, environment):
            texts.setdefault(file.read_text("utf-8", "replace"), []).append(f"{package.name}: {file.name}")
    for file in sorted(HERE.parent.glob("resources/fonts/*.txt")):
        texts[file.read_text("utf-8")] = [f"fonts: {file.name}"]

    rule = "=" * 100
    sections = ["\n".join([rule, *dict.fromkeys(users), rule, "", text]) for text, users in texts.items()]
    return "\n".join([(HERE / "notices-preface.txt").read_text("utf-8"), table, *sections])


def keep_texts(environment: Path) -> None:
    for package in installed_packages(environment).values():
        if package.cached_texts.exists():
            shutil.copytree(package.cached_texts, environment / KEPT / package.name, dirs_exist_ok=True)


if __name__ == "__main__":
    keep_texts(Path(sys.argv[1]))
