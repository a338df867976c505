#pragma once

#include "kit/Jobs.h"

#include <QLabel>
#include <QTimer>

#include <filesystem>
#include <optional>

namespace retinacast {

class Session;
class TrainingForm;

/// Says how many pairs the form's cohort has for each of its horizons.
class PairCounter : public QLabel {
    Q_OBJECT

public:
    PairCounter(const Session& session, const TrainingForm& form);

Q_SIGNALS:
    void counted();

private:
    void countSoon();
    void count();

    const Session& m_session;
    const TrainingForm& m_form;
    std::optional<std::filesystem::path> m_table;
    std::vector<int> m_horizonsMonths;
    QTimer m_pause; ///< so that no half-typed path is read
    Jobs m_jobs;
};

} // namespace retinacast
