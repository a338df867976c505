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
    /// `self` may keep its identifier.
    PatientForm(const Archive& archive, const Patient& patient, std::optional<PatientKey> self = {});

    Patient patient() const;

    /// Why the archive would not take this; empty when it would.
    QString problem() const;

Q_SIGNALS:
    void changed();

private:
    QLineEdit* m_id;
    QLineEdit* m_name;
    QLineEdit* m_born;
    QString m_problemOfId;
};

/// Asks for a patient of the archive or for a new one. No answer is chosen beforehand.
class PatientChooser : public QWidget {
    Q_OBJECT

public:
    /// `likely` are listed until the user searches, and `asNew` fills in the new patient's fields.
    PatientChooser(Archive archive, std::vector<PatientRecord> likely, const Patient& asNew);

    void select(PatientKey key); ///< one of the likely patients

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
