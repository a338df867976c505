"""Installs the programs with all that they need, so that they run without the checkout and the environment.

It all goes into PREFIX/lib/retinacast, where no library shadows the system's, and PREFIX/bin gets links. That folder is
laid out like the environment, so the libraries find each other, and Qt its plugins and translations, unchanged.
Nothing goes into PREFIX/share/retinacast, which under ~/.local holds the user's archive.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import elf
import notices

ROOT = Path(__file__).resolve().parent.parent

# What is loaded at run time, and so named in no file's header.
QT_PLUGINS = [
    "iconengines/libqsvgicon.so",
    "imageformats/libqjpeg.so",
    "imageformats/libqtiff.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforminputcontexts/libibusplatforminputcontextplugin.so",
    "platforms/libqoffscreen.so",
    "platforms/libqxcb.so",
    "printsupport/libcupsprintersupport.so",
    "sqldrivers/libqsqlite.so",
    "sqldrivers/libqsqlpsql.so",
    "xcbglintegrations/libqxcb-glx-integration.so",
]
MKL_KERNELS = ["def", "mc3", "avx2", "avx512", "vml_def", "vml_cmpt", "vml_mc3", "vml_avx2", "vml_avx512"]
# The CUDA build's: the parts of cuDNN that convolve, and the compiler with which it and LibTorch make kernels.
CUDA_PARTS = [
    *(f"libcudnn_{part}.so.9" for part in ("cnn", "engines_precompiled", "engines_runtime_compiled", "heuristic", "ops")),
    "libcaffe2_nvrtc.so",
    "libnvrtc-builtins.so.13.0",
]
UNCHANGEABLE = re.compile(r"libmkl_|libcu(?!ps|rl)|libnv")  # under Intel's and NVIDIA's licences
DICOM_TABLES = ["dicom.dic", "private.dic", "csmapper", "esdb"]

Sources = dict[Path, Path]  # for each place in the private folder, the file that goes there


def binaries_for(programs: list[Path], environment: Path) -> Sources:
    loaded = [Path("lib/qt6/plugins", name) for name in QT_PLUGINS]
    loaded += [Path(f"lib/libmkl_{kernel}.so.2") for kernel in MKL_KERNELS]
    if (environment / "lib/libtorch_cuda.so").exists():
        loaded += [Path("lib", name) for name in CUDA_PARTS]
    sources = {Path("bin", program.name): program for program in programs}
    sources |= {place: environment / place for place in loaded}
    needed = elf.needed_by(list(sources.values()), environment / "lib")
    return sources | {Path("lib", name): environment / "lib" / name for name in sorted(needed)}


def data_for(build: Path, environment: Path) -> Sources:
    (dcmtk,) = environment.glob("share/dcmtk-*")
    chosen = {Path("share/retinacast/dicom", name): dcmtk / name for name in DICOM_TABLES}
    chosen[Path("share/retinacast")] = build / "share/retinacast"
    for catalogue in ROOT.glob("translations/retinacast_*.ts"):
        place = Path("share/qt6/translations", catalogue.stem.replace("retinacast", "qtbase") + ".qm")
        chosen[place] = environment / place
    sources: Sources = {}
    for place, source in chosen.items():
        inside = [folder / name for folder, _, names in source.walk(follow_symlinks=True) for name in names]
        files = inside if source.is_dir() else [source]
        sources |= {place / file.relative_to(source): file for file in files}
    return sources


def install_binary(source: Path, target: Path, environment: Path) -> None:
    is_program = target.parent.name == "bin"
    if UNCHANGEABLE.match(source.name):
        shutil.copyfile(source, target)
    else:
        subprocess.run(["strip", "--strip-unneeded", "-o", target, source], check=True)
        (elf.relocate_program if is_program else elf.relocate_library)(target, environment)
    target.chmod(0o755 if is_program else 0o644)
    if outside := [folder for folder in elf.search_path(target) if not folder.startswith("$ORIGIN")]:
        sys.exit(f"{target} would load libraries from {outside}")


def install_binaries(sources: Sources, folder: Path, environment: Path) -> None:
    """A library with two names, such as OpenMP's, gets a link: two copies of it would both be loaded."""
    targets: dict[Path, Path] = {}
    for place, source in sources.items():
        target = folder / place
        if (first := targets.setdefault(source.resolve(), target)) != target:
            target.symlink_to(first.name)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(lambda source: install_binary(source, targets[source], environment), targets))


def refuse_traces(files: list[Path], environment: Path) -> None:
    checkout = re.escape(os.fsencode(ROOT) + b"/")
    # Not after a name, since a checkout at /src is no trace in aten/src/ATen.
    in_checkout = re.compile(checkout + rb"(?<![\w.]" + checkout + rb")")
    for file in files:
        contents = file.read_bytes()
        if os.fsencode(environment) in contents or in_checkout.search(contents):
            sys.exit(f"{file} refers to {ROOT} or {environment}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("environment", type=Path)
    parser.add_argument("prefix", type=Path)
    parser.add_argument("programs", type=Path, nargs="+")
    arguments = parser.parse_args()
    environment, prefix = arguments.environment, arguments.prefix
    folder = prefix / "lib/retinacast"
    binaries = binaries_for(arguments.programs, environment)
    data = data_for(arguments.programs[0].parent.parent, environment)
    notice = notices.text_for([*binaries.values(), *data.values()], environment)

    notice_file = prefix / "share/doc/retinacast/third-party-notices.txt"
    for parent in (folder, prefix / "bin", notice_file.parent):
        parent.mkdir(parents=True, exist_ok=True)
    # An earlier version stays until this one is whole.
    with tempfile.TemporaryDirectory(dir=folder, prefix="new-") as name:
        new = Path(name)
        installed = [new / place for place in binaries | data]
        for file in installed:
            file.parent.mkdir(parents=True, exist_ok=True)
        install_binaries(binaries, new, environment)
        for place, source in data.items():
            shutil.copyfile(source, new / place)
        refuse_traces([file for file in installed if file.suffix != ".md"], environment)  # examples may name any folder
        for part in ("bin", "lib", "share"):
            if (folder / part).exists():
                (folder / part).rename(new / f"old-{part}")
            (new / part).rename(folder / part)
    notice_file.write_text(notice, encoding="utf-8")
    refuse_traces([notice_file], environment)
    for program in arguments.programs:
        link = prefix / "bin" / program.name
        link.unlink(missing_ok=True)
        link.symlink_to(os.path.relpath((folder / "bin" / program.name).resolve(), link.parent.resolve()))


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        sys.exit(f"Cannot install: {error}")
