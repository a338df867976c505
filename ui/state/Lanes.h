#pragma once

#include <QString>

/// The names under which the session's jobs run.
namespace retinacast::lanes {

// Of the open visit. They end when it is closed.
inline const QString ofVisit = QStringLiteral("visit/");
inline const QString analysis = ofVisit + "analysis";
inline const QString correction = ofVisit + "correction";
inline const QString fafCompletion = ofVisit + "faf";
inline const QString fafRegistration = ofVisit + "fafRegistration";
inline const QString followUps = ofVisit + "followUps";
inline const QString prognosis = ofVisit + "prognosis";
inline const QString visitPair = ofVisit + "pair";
inline const QString previousVisit = ofVisit + "previous";
inline const QString carrying = ofVisit + "carrying";
inline const QString visit = ofVisit + "next"; ///< loads the next one

// Of the open visit's patient.
inline const QString history = QStringLiteral("history");
inline const QString earlierScans = QStringLiteral("earlierScans");
inline const QString reportPreview = QStringLiteral("reportPreview");

// Of the window.
inline const QString opening = QStringLiteral("opening");
inline const QString report = QStringLiteral("export");
inline const QString importing = QStringLiteral("importing");
inline const QString fetching = QStringLiteral("fetching"); ///< from the PACS
inline const QString sending = QStringLiteral("sending");   ///< to it
inline const QString batch = QStringLiteral("batch");
inline const QString upkeep = QStringLiteral("upkeep"); ///< checks, backs up or restores the archive
inline const QString deleting = QStringLiteral("deleting");

} // namespace retinacast::lanes
