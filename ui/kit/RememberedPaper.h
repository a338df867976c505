#pragma once

#include "report/Page.h"

#include <QLocale>
#include <QSettings>

namespace retinacast {

inline constexpr const char* usesLetterKey = "report/letter";

/// For every PDF. It is the country's usual one until the user chooses another.
inline Paper rememberedPaper() {
    const QLocale::Territory country = QLocale().territory();
    const bool isUsual = country == QLocale::UnitedStates || country == QLocale::Canada;
    return QSettings().value(usesLetterKey, isUsual).toBool() ? Paper::Letter : Paper::A4;
}

inline void rememberPaper(Paper paper) {
    QSettings().setValue(usesLetterKey, paper == Paper::Letter);
}

} // namespace retinacast
