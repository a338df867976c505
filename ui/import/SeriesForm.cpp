#include "import/SeriesForm.h"

#include "kit/Controls.h"
#include "kit/FormDialog.h"
#include "kit/Sentences.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDate>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

#include <ranges>

namespace retinacast {
namespace {

/// Nothing where the series differ in it.
auto sharedAnswer(const Picks& picks, auto answerOf) {
    const auto first = answerOf(*picks.front());
    const bool isShared = std::ranges::all_of(picks, [&](const auto& pick) { return answerOf(*pick) == first; });
    return isShared ? std::optional(first) : std::nullopt;
}

} // namespace

QComboBox* eyeList(Eye chosen) {
    auto* list = named(new QComboBox, "eye", SeriesForm::tr("Eye"));
    list->addItems({SeriesForm::tr("Not known"), SeriesForm::tr("Right (OD)"), SeriesForm::tr("Left (OS)")});
    list->setCurrentIndex(std::to_underlying(chosen));
    return list;
}

SeriesForm::SeriesForm(Picks picks, bool asksForPatient) : m_picks(std::move(picks)), m_form(new QFormLayout(this)) {
    m_form->setContentsMargins({});
    const QString one = m_picks.front()->isScan() ? tr("The scan") : tr("The FAF picture");
    m_form->addRow(
        plainLabel(m_picks.size() == 1 ? one : tr("The selected series (%L1)").arg(m_picks.size()), "heading"));
    const auto ask = [this](void (SeriesForm::*question)(const Picks&), bool (*lacks)(const Pick&)) {
        if (const Picks asked = lacking(lacks); !asked.empty()) {
            (this->*question)(asked);
        }
    };
    askKind();
    if (asksForPatient) {
        ask(&SeriesForm::askPatient, [](const Pick& pick) { return pick.series.acquisition.patient.id.empty(); });
    }
    ask(&SeriesForm::askEye, [](const Pick& pick) { return pick.series.acquisition.eye == Eye::Unknown; });
    ask(&SeriesForm::askDate, [](const Pick& pick) { return !pick.series.acquisition.acquired; });
    ask(&SeriesForm::askWhichDate, [](const Pick& pick) { return pick.hasDateInDoubt(); });
    if (const Picks asked = lacking([](const Pick& pick) {
            return pick.series.scaleSource != ScaleSource::Device && !pick.series.isWideField;
        });
        !asked.empty()) {
        auto* scale = new ScaleForm(asked);
        connect(scale, &ScaleForm::changed, this, &SeriesForm::changed);
        m_form->addRow(scale);
    }
    ask(&SeriesForm::askOrder, [](const Pick& pick) { return pick.isRaster() && pick.series.orderUnknown; });
    if (m_form->rowCount() == 1) {
        m_form->addRow(plainLabel(tr("The file gives its eye, date and scale."), "note"));
    }
}

Picks SeriesForm::lacking(bool (*lacks)(const Pick&)) const {
    return m_picks | std::views::filter([=](const auto& pick) { return lacks(*pick); }) |
           std::ranges::to<std::vector>();
}

void SeriesForm::answer(const Picks& picks, const std::function<void(Pick&)>& change) {
    for (const std::shared_ptr<Pick>& pick : picks) {
        change(*pick);
    }
    Q_EMIT changed();
}

void SeriesForm::askKind() {
    const Picks picks =
        lacking([](const Pick& pick) { return !pick.isScan() && pick.series.modality != Modality::Faf; });
    if (std::ranges::any_of(picks, [](const auto& pick) {
            return pick->series.kind == SeriesKind::Fundus && pick->series.modality != Modality::Unknown;
        })) {
        m_form->addRow(plainLabel(tr("The file says that this picture is no blue autofluorescence."), "caution"));
    }
    if (!picks.empty()) {
        auto* isFaf = named(new QCheckBox(tr("It is blue autofluorescence (FAF)")), "isFaf");
        isFaf->setChecked(std::ranges::all_of(picks, &Pick::isOfUse));
        connect(isFaf, &QCheckBox::toggled, this, [=, this](bool ticked) {
            answer(picks, [=](Pick& pick) {
                pick.options.isFaf = ticked ? std::optional(true) : std::nullopt;
                pick.proposed.modality = Modality::Unknown;
            });
            if (ticked) {
                Q_EMIT calledFaf();
            }
        });
        m_form->addRow(isFaf);
    }
    if (Pick& only = *m_picks.front(); m_picks.size() == 1 && only.series.decodeScan && only.series.decodeFundus) {
        const auto swapRole = [this, &only] {
            only.role = only.isScan() ? SeriesKind::Fundus : SeriesKind::Oct;
            only.options.spacing.reset();
            only.options.pixelUm.reset();
            Q_EMIT outdated();
        };
        m_form->addRow(only.isScan() ? pushButton("isFundus", tr("No, it is a fundus picture"), swapRole)
                                     : pushButton("isBScan", tr("No, it is an OCT B-scan"), swapRole));
    }
}

void SeriesForm::askPatient(const Picks& picks) {
    const std::optional<std::string> shared = sharedAnswer(picks, std::mem_fn(&Pick::patientId));
    auto* field =
        named(new QLineEdit(QString::fromStdString(shared.value_or(""))), "patientOfSeries", tr("Patient ID"));
    field->setPlaceholderText(shared ? tr("Asked for later, if empty") : tr("As in the list"));
    connect(field, &QLineEdit::textChanged, this, [=, this](const QString& text) {
        answer(picks, [&](Pick& pick) {
            pick.patientId = text.trimmed().toStdString();
            pick.proposed.patientId.clear();
        });
    });
    m_form->addRow(tr("Patient ID"), field);
}

void SeriesForm::askEye(const Picks& picks) {
    QComboBox* list = eyeList(Eye::Unknown);
    list->setPlaceholderText(tr("As in the list"));
    list->setCurrentIndex(
        sharedAnswer(picks, [](const Pick& pick) { return static_cast<int>(pick.options.eye); }).value_or(-1));
    connect(list, &QComboBox::currentIndexChanged, this, [=, this](int index) {
        answer(picks, [=](Pick& pick) {
            pick.options.eye = static_cast<Eye>(index);
            pick.proposed.eye = Eye::Unknown;
        });
    });
    m_form->addRow(tr("Eye"), list);
}

void SeriesForm::askDate(const Picks& picks) {
    const std::optional<QString> shared =
        sharedAnswer(picks, [](const Pick& pick) { return typedDateOf(pick.options.date); });
    m_date = named(new QLineEdit(shared.value_or(QString())), "date", tr("Date"));
    m_date->setPlaceholderText(shared ? tr("Year-month-day, if known") : tr("As in the list"));
    connect(m_date, &QLineEdit::textChanged, this, [=, this](const QString& text) {
        answer(picks, [&](Pick& pick) {
            pick.options.date = visitDateIn(text);
            pick.proposed.dates.clear();
        });
    });
    m_form->addRow(tr("Date"), m_date);
}

void SeriesForm::askWhichDate(const Picks& picks) {
    const std::vector<std::chrono::year_month_day> choices = picks.front()->proposed.dates;
    m_form->addRow(plainLabel(
        tr("Which date does %1 mean?").arg(textOf(picks.front()->series.shownSource().filename())), "caution"));
    for (int number = 1; const std::chrono::year_month_day date : choices) {
        const auto choose = [=, this] {
            answer(picks, [&](Pick& pick) {
                if (pick.proposed.dates == choices) {
                    pick.options.date = date;
                    pick.proposed.dates.clear();
                }
            });
            Q_EMIT outdated();
        };
        m_form->addRow(pushButton(QStringLiteral("dateChoice%1").arg(number++),
                                  QLocale().toString(QDate(date), QStringLiteral("d MMMM yyyy")), choose));
    }
}

void SeriesForm::askOrder(const Picks& picks) {
    auto* list = named(new QComboBox, "order", tr("First B-scan"));
    list->addItems({tr("Not known: taken as inferior"), tr("Inferior"), tr("Superior")});
    list->setPlaceholderText(tr("As in the list"));
    const auto indexOf = [](const Pick& pick) {
        return pick.options.firstScan ? 1 + static_cast<int>(*pick.options.firstScan) : 0;
    };
    list->setCurrentIndex(sharedAnswer(picks, indexOf).value_or(-1));
    connect(list, &QComboBox::currentIndexChanged, this, [=, this](int index) {
        answer(picks, [=](Pick& pick) {
            pick.options.firstScan = index > 0 ? std::optional(static_cast<FirstScan>(index - 1)) : std::nullopt;
        });
    });
    m_form->addRow(tr("First B-scan"), list);
}

QString SeriesForm::problem() const {
    return m_date != nullptr ? visitDateProblem(m_date->text()) : QString();
}

QString problemOf(const Pick& pick) {
    if (!pick.isOfUse()) {
        return SeriesForm::tr(
            "Only a FAF picture is shown beside a scan. Say that it is one, or untick it in the list.");
    }
    return pick.hasDateInDoubt() ? SeriesForm::tr("Its name can mean two dates. Select it, and choose one.")
                                 : scaleProblemOf(pick);
}

QString consequenceOf(const Pick& scan) {
    QStringList sentences;
    if (scan.scaleSource() == ScaleSource::Unknown) {
        sentences << SeriesForm::tr("Without a scale, the scan can only be viewed.");
    } else if (scan.scaleSource() == ScaleSource::Nominal) {
        sentences << SeriesForm::tr("This scale is that of an average eye, so areas will be estimates.");
    }
    if (!scan.isRaster()) {
        sentences << SeriesForm::tr("This scan can be viewed and segmented. Only a volume gets maps and a forecast.");
    } else if (scan.acquisition().eye == Eye::Unknown) {
        sentences << SeriesForm::tr("Without the eye, there is no forecast.");
    }
    return sentences.join(' ');
}

} // namespace retinacast
