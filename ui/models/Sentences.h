#pragma once

#include "formats/Series.h"
#include "report/Wording.h"

#include <QStringList>

// Words that only the window needs. Those that it shares with the PDF are in report/Wording.h. All are plain text.
namespace retinacast {

QString textOf(const std::filesystem::path& path);
QString sentenceOf(const std::exception& error);
QStringList sentencesOf(const FileWarnings& warnings);

QString titleOf(Boundary boundary);

/// With as many decimals as its size calls for.
QString numberText(double value);

/// The same with the feature's unit, if it has one.
QString valueText(Feature feature, double value);

} // namespace retinacast
