"""Brings the catalogues in translations/ up to date with the sources, or checks them. Called by ./dev translate."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
CATALOGUES = sorted((ROOT / "translations").glob("*.ts"))
PATTERNS = ROOT / "translations/Messages.inc"
LUPDATE = Path(os.environ["CONDA_PREFIX"]) / "lib/qt6/bin/lupdate"

LITERAL = r'"((?:\\.|[^"\\\n])*)"'
MESSAGE = rf"\bMessage(?: \w+)?[({{]\s*((?:{LITERAL}\s*)+)"
PLACEHOLDER = re.compile(r"%L?[\dn]")
MNEMONIC = re.compile(r"&[^&\s]")
SHORTCUT = re.compile(r"((Ctrl|Shift|Alt)\+.+|.|F\d+|PgUp|PgDown|Return|Backspace|Del|Esc|Space|Home|End)")
FILE_FILTER = re.compile(r"\(\*\..*\)")


def sources(*folders: str) -> list[Path]:
    return sorted(path for folder in folders for path in (ROOT / folder).rglob("*") if path.suffix in (".cpp", ".h"))


def patterns_file() -> str:
    """lupdate knows nothing of Message. What the command line only prints stays English, unlike what it logs."""
    found = [match for path in sources("core", "ui") for match in re.finditer(MESSAGE, path.read_text("utf-8"))]
    found += [match for path in sources("app") for match in re.finditer(rf"note\({MESSAGE}", path.read_text("utf-8"))]
    patterns = {"".join(re.findall(LITERAL, match[1])) for match in found}
    lines = [f'QT_TRANSLATE_NOOP("Message", "{pattern}"),\n' for pattern in sorted(patterns)]
    return "// The pattern of every Message. Written by ./dev translate.\n" + "".join(lines)


def hidden_messages() -> Iterator[str]:
    for path in sources("core", "ui"):
        if re.search(r'emplace(_back)?\(\s*"[^"\n]* ', path.read_text("utf-8")):
            yield f'{path.relative_to(ROOT)}: an emplaced sentence cannot be found for translation; write Message("…")'


def update(catalogues: list[Path]) -> None:
    options = ["-silent", "-no-obsolete", "-locations", "none", "-source-language", "en", "-I", "core", "-I", "ui"]
    files = [path.relative_to(ROOT) for path in [*sources("core", "ui", "app"), PATTERNS]]
    subprocess.run([LUPDATE, *options, *files, "-ts", *catalogues], cwd=ROOT, check=True)


def faults_of(message: ElementTree.Element) -> Iterator[str]:
    source = message.findtext("source", "")
    translation = message.find("translation")
    assert translation is not None
    forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
    if translation.get("type") or not all(forms):
        yield "is not translated"
        return
    if message.get("numerus") and len(forms) != 2:
        yield "needs a singular and a plural"
    for form in forms:
        if sorted(PLACEHOLDER.findall(form)) != sorted(PLACEHOLDER.findall(source)):
            yield "has other placeholders"
        if len(MNEMONIC.findall(form)) != len(MNEMONIC.findall(source)):
            yield "needs a mnemonic exactly if the English has one"
        if FILE_FILTER.findall(form) != FILE_FILTER.findall(source):
            yield "has another file filter"
        if SHORTCUT.fullmatch(source) and not message.findtext("comment") and form != source:
            yield "is a key, and must stay as it is"


def faults_in(catalogue: Path) -> Iterator[str]:
    for context in ElementTree.parse(catalogue).iter("context"):
        for message in context.iter("message"):
            for fault in faults_of(message):
                yield f"{catalogue.name}: {context.findtext('name')}: {message.findtext('source')!r} {fault}"


def faults_once_updated() -> Iterator[str]:
    if PATTERNS.read_text("utf-8") != patterns_file():
        yield f"{PATTERNS.relative_to(ROOT)} is out of date"
    with tempfile.TemporaryDirectory() as folder:
        copies = [Path(shutil.copy(catalogue, folder)) for catalogue in CATALOGUES]
        update(copies)
        for copy in copies:
            yield from faults_in(copy)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change no file")
    if not parser.parse_args().check:
        PATTERNS.write_text(patterns_file(), "utf-8", newline="\n")
        update(CATALOGUES)
    faults = [*hidden_messages(), *faults_once_updated()]
    print(*faults, "Run ./dev translate, and mend these." if faults else "The translations are complete.", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
