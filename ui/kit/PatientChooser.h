#pragma once

#include "archive/Archive.h"

#include <QWidget>

class QLineEdit;
class QRadioButton;

namespace retinacast {

class TextTable;

/// A patient's identifier, name and date of birth.
class PatientForm : public QWidget {
    Q_OBJECT

public:
    explicit PatientForm(const Patient& patient);

    Patient patient() const;

    /// Why the archive would not take this; empty when it would. `self` may keep its identifier.
    QString problem(const Archive& archive, std::optional<PatientKey> self = {}) const;

Q_SIGNALS:
    void changed();

private:
    QLineEdit* m_id;
    QLineEdit* m_name;
    QLineEdit* m_born;
};

/// Asks for a patient of the archive or for a new one. No answer is chosen beforehand.
class PatientChooser : public QWidget {
    Q_OBJECT

public:
    /// `likely` are listed until the user searches, and `asNew` fills in the new patient's fields.
    PatientChooser(Archive archive, std::vector<PatientRecord> likely, const Patient& asNew);

    /// Selects one of the likely patients.
    void select(PatientKey key);

    QString problem() const;

    // These need an empty problem().
    std::optional<PatientKey> knownPatient() const; ///< nothing for a new one
    Patient patient() const;

Q_SIGNALS:
    void changed();

private:
    void search(const QString& typed);

    Archive m_archive;
    std::vector<PatientRecord> m_likely;
    QRadioButton* m_known;
    TextTable* m_patients;
    QRadioButton* m_new;
    PatientForm* m_form;
};

} // namespace retinacast
