#include "patients/EntryForm.h"

#include "kit/Controls.h"
#include "kit/FormDialog.h"
#include "kit/Sentences.h"
#include "wording/RecordWording.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDate>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace retinacast {
namespace {

class EntryForm : public QObject {
    Q_DECLARE_TR_FUNCTIONS(EntryForm)

public:
    EntryForm(FormDialog* dialog, const Observation& entry, Patient patient)
        : QObject(dialog), m_kind(entry.kind), m_patient(std::move(patient)) {
        using enum ObservationKind;
        const QString text = QString::fromStdString(entry.text);
        const bool isNew = text.isEmpty();
        if (m_kind == Acuity && isNew) {
            m_lines = {{Eye::Right, dialog->addLine("acuityOD", titleOf(Eye::Right))},
                       {Eye::Left, dialog->addLine("acuityOS", titleOf(Eye::Left))}};
        } else if (m_kind == Note) {
            m_note = named(new QPlainTextEdit(text), "entryText");
            m_note->setTabChangesFocus(true);
            connect(m_note, &QPlainTextEdit::textChanged, dialog, &FormDialog::recheck);
            dialog->addField(titleOf(Note), m_note);
        } else {
            m_lines = {{Eye::Unknown, dialog->addLine("entryText", titleOf(m_kind), text)}};
        }
        if (m_kind == Variant || m_kind == OnsetAge) {
            m_lines.front().second->setPlaceholderText(m_kind == Variant ? "c.5882G>A p.(Gly1961Glu)" : tr("In years"));
            return;
        }
        if (m_kind != Acuity || !isNew) {
            m_eye = named(new QComboBox, "entryEye");
            m_eye->addItems({tr("Both eyes"), titleOf(Eye::Right), titleOf(Eye::Left)});
            m_eye->setCurrentIndex(std::to_underlying(entry.eye));
            connect(m_eye, &QComboBox::currentIndexChanged, dialog, &FormDialog::recheck);
            dialog->addField(tr("Eye"), m_eye);
        }
        m_date = dialog->addLine("entryDate", m_kind == Treatment ? tr("First day") : tr("Date"),
                                 isNew && m_kind != Treatment ? QDate::currentDate().toString(Qt::ISODate)
                                                              : typedDateOf(entry.date));
        m_date->setPlaceholderText(tr("Year-month-day"));
        if (m_kind == Treatment) {
            m_until = dialog->addLine("entryUntil", tr("Last day"), typedDateOf(entry.until));
            m_until->setPlaceholderText(tr("Empty while it goes on"));
        } else if (m_kind == Acuity) {
            dialog->addText(tr("Such as 20/200, 6/60, 1.0 logMAR, 0.1 decimal, 35 letters, CF, HM, LP or NLP."),
                            "note");
            m_reading = plainLabel({}, "", "acuityReading");
            m_reading->setMinimumHeight(2 * m_reading->fontMetrics().lineSpacing());
            dialog->addField(m_reading);
        }
    }

    /// Throws InputError.
    std::vector<Observation> entries() const {
        const Eye chosen = m_eye != nullptr ? static_cast<Eye>(m_eye->currentIndex()) : Eye::Unknown;
        std::vector<Observation> all;
        const auto add = [&](Eye eye, const QString& text) {
            if (!text.trimmed().isEmpty()) {
                all.push_back(checked({m_kind, eye, dateIn(m_date), dateIn(m_until), text.toStdString()}, m_patient));
            }
        };
        for (const auto& [eye, line] : m_lines) {
            add(eye == Eye::Unknown ? chosen : eye, line->text());
        }
        add(chosen, m_note != nullptr ? m_note->toPlainText() : QString());
        return all;
    }

    /// Also shows how the acuities are read.
    QString problem() const {
        if (m_reading != nullptr) {
            m_reading->clear();
            QStringList lines;
            for (const Observation& acuity : entries()) {
                lines << QStringLiteral("%1: %2").arg(titleOf(acuity.eye), acuityText(acuity));
            }
            m_reading->setText(lines.join(u'\n'));
        }
        return entries().empty() ? translated(Message("The entry is empty.")) : QString();
    }

private:
    static std::optional<std::chrono::year_month_day> dateIn(const QLineEdit* line) {
        if (line == nullptr || line->text().trimmed().isEmpty()) {
            return std::nullopt;
        }
        const QDate date = QDate::fromString(line->text().trimmed(), QStringLiteral("yyyy-M-d"));
        if (!date.isValid()) {
            throw InputError(Message("Give the date as year-month-day, such as 2024-05-31."));
        }
        return date.toStdSysDays();
    }

    ObservationKind m_kind;
    Patient m_patient;
    std::vector<std::pair<Eye, QLineEdit*>> m_lines; ///< each for its own eye, or else for the chosen one
    QPlainTextEdit* m_note = nullptr;
    QComboBox* m_eye = nullptr;
    QLineEdit* m_date = nullptr;
    QLineEdit* m_until = nullptr;
    QLabel* m_reading = nullptr;
};

} // namespace

void askForEntry(const Observation& entry, const Patient& patient, QWidget* parent,
                 std::function<void(const std::vector<Observation>&)> confirmed) {
    auto* dialog = new FormDialog("entryDialog", titleOf(entry.kind), EntryForm::tr("Save"), parent);
    dialog->addText(patientText(patient), "heading");
    const auto* form = new EntryForm(dialog, entry, patient);
    dialog->ask([form] { return form->problem(); },
                [form, confirmed = std::move(confirmed)] { confirmed(form->entries()); });
}

} // namespace retinacast
