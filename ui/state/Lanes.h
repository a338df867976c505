#pragma once

#include <QString>

/// The names under which the session's jobs run.
namespace retinacast::lanes {

// Of the open scan. They end when it is closed.
inline const QString analysis = QStringLiteral("analysis");
inline const QString correction = QStringLiteral("correction");
inline const QString fafCompletion = QStringLiteral("faf");
inline const QString fafRegistration = QStringLiteral("fafRegistration");
inline const QString followUps = QStringLiteral("followUps");
inline const QString visit = QStringLiteral("visit"); ///< loads the next one

// Of the open visit's patient.
inline const QString history = QStringLiteral("history");
inline const QString reportPreview = QStringLiteral("reportPreview");

// Of the window.
inline const QString opening = QStringLiteral("opening");
inline const QString report = QStringLiteral("export");
inline const QString importing = QStringLiteral("importing");
inline const QString batch = QStringLiteral("batch");
inline const QString upkeep = QStringLiteral("upkeep"); ///< checks, backs up or restores the archive
inline const QString deleting = QStringLiteral("deleting");

} // namespace retinacast::lanes
