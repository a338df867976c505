#!/usr/bin/env bash
# use-cli.sh BIN RUNNER...: has an installed retinacast-cli do all that needs a plugin or bundled data. RUNNER starts a
# command as the user would, in the current folder. Leaves the scan Übersicht.vol there, and results.
set -Eeuo pipefail
trap 'echo "Failed: $BASH_COMMAND" >&2; cat complaints >&2' ERR
cli=("${@:2}" "$1/retinacast-cli")
cli() { "${cli[@]}" "$@" 2>>complaints; }
has() { grep -F -- "$1" >/dev/null; }

# Without the dictionary, implicit VR cannot be read; without the character tables, nor can the name.
iconv -f UTF-8 -t ISO-8859-5 "$(dirname "$0")/photograph.dump" >photograph.dump
dump2dcm --write-xfer-implicit photograph.dump photograph.dcm
cli info photograph.dcm | has Ито
dcm2img --write-jpeg photograph.dcm photograph.jpg
dcm2img --write-tiff photograph.dcm photograph.tif
for kind in jpg tif; do cli convert "photograph.$kind" --eye OD --pixel-um 10 --out "$kind"; done

read -ra raster <<<"${RASTER:---ascans 256 --bscans 25}"
cli simulate --patients 1 --seed 16 --months 0 "${raster[@]}" --out simulated
cp -p "$(find simulated -name '*.vol' | sort | sed -n 1p)" Übersicht.vol
cli analyze Übersicht.vol --language de --out 结果
pdftotext 结果/report.pdf - | has RPE-Verlust
pdffonts 结果/report.pdf | has DejaVuSans-Bold
has '"status": "ok"' <结果/result.json

cli import Übersicht.vol --archive archive --patient P2 --name 'Иванова 山田 김민 Müller'
cli report --archive archive --out report
for word in Иванова 山田 김민 Müller; do pdftotext report/*.pdf - | has "$word"; done

[ ! -s complaints ]
