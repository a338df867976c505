#pragma once

#include "import/Pick.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;

namespace retinacast {

using Picks = std::vector<std::shared_ptr<Pick>>;

/// Asks for the scale of the first of these series, and gives it to all that are of its kind.
class ScaleForm : public QWidget {
    Q_OBJECT

public:
    explicit ScaleForm(Picks picks);

Q_SIGNALS:
    void changed();

private:
    void addNumber(const QString& name, const QString& label, double greatestUm);
    void clearEstimates();
    void answer();
    void showAnswer();

    Picks m_picks;
    QFormLayout* m_form;
    QComboBox* m_preset;
    std::vector<QDoubleSpinBox*> m_numbers;
};

/// Why the scale that was typed cannot be used; empty when it can.
QString scaleProblemOf(const Pick& pick);

} // namespace retinacast
