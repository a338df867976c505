#include "cohort/CohortDialogs.h"
#include "cohort/SampleSize.h"
#include "kit/Controls.h"
#include "kit/Jobs.h"
#include "kit/Sentences.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace retinacast {
namespace {

class SampleSizeDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SampleSizeDialog)

public:
    SampleSizeDialog(ShownEyes eyes, QWidget* page) : QDialog(page), m_eyes(std::move(eyes)) {
        setObjectName("sampleSizeDialog");
        setWindowTitle(tr("Sample Size"));
        setAttribute(Qt::WA_DeleteOnClose);
        for (const Measure measure : fittedMeasures) {
            m_source->addItem(tr("%1 of the eyes shown").arg(titleOf(measure)));
        }
        m_source->addItem(tr("Published figures"));
        const TrialDesign usual;
        m_form->addRow(m_source->accessibleName(), m_source);
        m_slowing = addNumber("slowing", tr("Slowing, %"), {1, 100}, 100 * usual.slowing, 1);
        m_months = addNumber("trialMonths", tr("Duration in months"), {1, 120}, usual.months);
        m_visits = addNumber("trialVisits", tr("Visits, with the first"), {2, 60}, usual.visits);
        m_power = addNumber("power", tr("Power, %"), {50, 99}, 100 * usual.power);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(m_form);
        layout->addWidget(m_size);
        layout->addWidget(m_basis, 1);
        layout->addWidget(buttons);
        m_basis->setAlignment(Qt::AlignTop);
        m_basis->setTextInteractionFlags(Qt::TextSelectableByMouse);
        resize(36 * fontMetrics().height(), 26 * fontMetrics().height());
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_source, &QComboBox::currentIndexChanged, this, &SampleSizeDialog::fit);
        connect(&m_jobs, &Jobs::failed, this, &SampleSizeDialog::showNoSize);
        fit();
    }

private:
    QDoubleSpinBox* addNumber(const QString& name, const QString& label, Range range, double value, int decimals = 0) {
        auto* field = named(new QDoubleSpinBox, name, label);
        field->setDecimals(decimals);
        field->setRange(range.low, range.high);
        field->setValue(value);
        connect(field, &QDoubleSpinBox::valueChanged, this, &SampleSizeDialog::showSize);
        m_form->addRow(label, field);
        return field;
    }

    void fit() {
        const auto source = static_cast<std::size_t>(m_source->currentIndex());
        const bool isPublished = source == fittedMeasures.size();
        m_measure = isPublished ? Measure::Ddaf : fittedMeasures.at(source);
        m_population.reset();
        showNoSize({});
        m_jobs.start(
            "fit", {},
            [isPublished, eyes = m_eyes, measure = m_measure](const Progress& progress) {
                return isPublished ? Population() : populationOfEyes(eyes.rows, measure, progress);
            },
            [this](const Population& population) {
                m_population = population;
                showSize();
            });
    }

    void showNoSize(const QString& why) {
        m_size->setText(why.isEmpty() ? tr("Fitting…") : tr("No sample size"));
        m_basis->setText(why);
    }

    void showSize() {
        if (!m_population) {
            return;
        }
        const TrialDesign design{m_slowing->value() / 100, qRound(m_months->value()), qRound(m_visits->value()),
                                 m_power->value() / 100};
        try {
            QStringList sentences = sampleSizeText(*m_population, m_measure, design);
            m_size->setText(sentences.takeFirst());
            m_basis->setText(sentences.join(QStringLiteral("\n\n")));
        } catch (const InputError& error) {
            showNoSize(sentenceOf(error));
        }
    }

    ShownEyes m_eyes;
    Measure m_measure = Measure::Ddaf;
    std::optional<Population> m_population;
    QFormLayout* m_form = new QFormLayout;
    QComboBox* m_source = named(new QComboBox, "growthSource", tr("Growth and variances"));
    QDoubleSpinBox* m_slowing = nullptr;
    QDoubleSpinBox* m_months = nullptr;
    QDoubleSpinBox* m_visits = nullptr;
    QDoubleSpinBox* m_power = nullptr;
    QLabel* m_size = plainLabel({}, "figure", "sampleSize");
    QLabel* m_basis = plainLabel({}, "", "sampleBasis");
    Jobs m_jobs;
};

} // namespace

void showSampleSize(const ShownEyes& eyes, QWidget* page) {
    (new SampleSizeDialog(eyes, page))->open();
}

} // namespace retinacast
