#pragma once

#include "training/TrainingRun.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace retinacast {

/// What to train on, and how.
class TrainingForm : public QWidget {
    Q_OBJECT

public:
    explicit TrainingForm(const Session& session);

    bool isFilledIn() const;

    /// Throws InputError when the model to fine-tune cannot be read.
    CohortTraining plan() const;

    /// The cohort's table; nothing when the archive is chosen.
    std::optional<std::filesystem::path> table() const;
    std::vector<int> horizonsMonths() const; ///< each once; none while they are half typed

Q_SIGNALS:
    void changed();

private:
    QLineEdit* addPathRow(const QString& name, const QString& label, const QString& filter);
    void addRecipeRows();
    QWidget* makeMemberBoxes();
    bool usesArchive() const;
    std::vector<std::string> members() const;
    void refresh();

    const Session& m_session;
    QFormLayout* m_rows;
    QComboBox* m_source;
    QLineEdit* m_cohort = nullptr;
    QLineEdit* m_folder = nullptr;
    QLineEdit* m_startFrom = nullptr;
    QLineEdit* m_horizons = nullptr;
    QComboBox* m_slab = nullptr;
    QComboBox* m_preset = nullptr;
    QSpinBox* m_width = nullptr;
    QSpinBox* m_steps = nullptr;
    std::vector<QCheckBox*> m_features; ///< in the order of allFeatures
    QCheckBox* m_lesion = nullptr;
};

} // namespace retinacast
