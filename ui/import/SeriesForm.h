#pragma once

#include "import/ScaleForm.h"

class QLineEdit;

namespace retinacast {

/// Its index is the Eye.
QComboBox* eyeList(Eye chosen);

/// Asks for what the files of these series lack, and for nothing else. An answer goes to each one that lacks it.
class SeriesForm : public QWidget {
    Q_OBJECT

public:
    SeriesForm(Picks picks, bool asksForPatient);

    /// Why what is typed cannot be used; empty when it can.
    QString problem() const;

Q_SIGNALS:
    void changed();
    void calledFaf();
    void outdated(); ///< an answer has changed the questions

private:
    Picks lacking(bool (*lacks)(const Pick&)) const;
    void answer(const Picks& picks, const std::function<void(Pick&)>& change);
    void askKind();
    void askPatient(const Picks& picks);
    void askEye(const Picks& picks);
    void askDate(const Picks& picks);
    void askWhichDate(const Picks& picks);
    void askOrder(const Picks& picks);

    Picks m_picks;
    QFormLayout* m_form;
    QLineEdit* m_date = nullptr;
};

/// Why the answers on a series cannot be used; empty when they can.
QString problemOf(const Pick& pick);

/// What the user will miss with these answers on a scan.
QString consequenceOf(const Pick& scan);

} // namespace retinacast
