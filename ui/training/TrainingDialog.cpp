#include "training/TrainingDialog.h"

#include "kit/Controls.h"
#include "kit/FileDialogs.h"
#include "kit/Sentences.h"
#include "training/LossCurve.h"
#include "training/ModelDialog.h"
#include "training/PairCounter.h"
#include "training/TrainingForm.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>

namespace retinacast {

TrainingDialog::TrainingDialog(Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_form(new TrainingForm(session)),
      m_curve(named(new LossCurve, "lossCurve")),
      m_log(named(new QPlainTextEdit, "log", tr("Unusable rows and scores"))), m_status(plainLabel({}, "", "status")),
      m_progress(named(new QProgressBar, "trainingProgress", tr("Progress"))) {
    setObjectName("trainingDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Train Models"));
    m_log->setReadOnly(true);
    m_log->setTabChangesFocus(true);

    m_log->setPlaceholderText(m_log->accessibleName());
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(10);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_start = named(buttons->addButton(tr("Train"), QDialogButtonBox::ActionRole), "train");
    m_stop = named(buttons->addButton(tr("Stop"), QDialogButtonBox::ActionRole), "stop");
    m_use = named(buttons->addButton(tr("Use These Models"), QDialogButtonBox::ActionRole), "useTrained");

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(box(QBoxLayout::LeftToRight, {m_form, m_curve}, 0, 14), 1);
    layout->addWidget(new PairCounter(session, *m_form));
    layout->addWidget(m_log, 1);
    layout->addWidget(m_status);
    layout->addWidget(m_progress);
    layout->addWidget(buttons);
    resize(1040, 660);

    connect(buttons, &QDialogButtonBox::rejected, this, &TrainingDialog::reject);
    connect(&session, &Session::alsoWarned, m_log, &QPlainTextEdit::appendPlainText);
    connect(m_start, &QPushButton::clicked, this, &TrainingDialog::askAndStart);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_jobs.cancelAll();
        m_status->setText(tr("Stopped. With the same settings, Train goes on from the last checkpoint."));
    });
    connect(m_use, &QPushButton::clicked, this, [this] {
        try {
            useEnsembles(m_session, imported(m_trained));
            accept();
        } catch (const ExplainedError& error) {
            m_status->setText(sentenceOf(error));
        }
    });
    connect(m_form, &TrainingForm::changed, this, &TrainingDialog::refresh);
    connect(&m_jobs, &Jobs::changed, this, &TrainingDialog::refresh);
    connect(&m_jobs, &Jobs::progressed, this, &TrainingDialog::refresh);
    connect(&m_jobs, &Jobs::failed, m_status, &QLabel::setText);
    refresh();
}

void TrainingDialog::askAndStart() {
    CohortTraining wanted;
    try {
        wanted = m_form->plan();
    } catch (const ExplainedError& error) {
        m_status->setText(sentenceOf(error));
        return;
    }
    if (std::ranges::none_of(wanted.recipes,
                             [&](const Recipe& recipe) { return QFileInfo(wanted.fileOf(recipe)).exists(); })) {
        start(wanted);
        return;
    }
    auto* question = new QMessageBox(QMessageBox::Warning, windowTitle(),
                                     tr("The folder already holds a model for one of these horizons. It is kept if the "
                                        "same settings and data made it, and otherwise replaced."),
                                     QMessageBox::Ok | QMessageBox::Cancel, this);
    question->setObjectName("replaceQuestion");
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setDefaultButton(QMessageBox::Cancel);
    connect(question->button(QMessageBox::Ok), &QAbstractButton::clicked, this, [this, wanted] { start(wanted); });
    question->open();
}

void TrainingDialog::start(const CohortTraining& plan) {
    m_trained.clear();
    m_log->clear();
    m_timedMonths = 0;
    m_status->setText(tr("Checking the cohort and mapping its scans…"));
    const TrainingWatcher listener{
        [this](const QString& text) {
            QMetaObject::invokeMethod(this, [this, text] { m_log->appendPlainText(text); }, Qt::QueuedConnection);
        },
        [this](int months, int step, int steps, double loss) {
            QMetaObject::invokeMethod(this, [=, this] { showStep(months, step, steps, loss); }, Qt::QueuedConnection);
        }};
    m_jobs.start(
        "training", {}, [plan, listener](const Progress& progress) { return runTraining(plan, listener, progress); },
        [this](Paths files) {
            m_trained = std::move(files);
            m_status->setText(tr("The models are in %1").arg(textOf(m_trained.front().parent_path())));
        });
}

void TrainingDialog::showStep(int months, int step, int steps, double loss) {
    if (!isTraining()) {
        return;
    }
    m_curve->add(step, steps, loss);
    QString status = tr("Training for %1 months.").arg(months);
    if (std::exchange(m_timedMonths, months) != months || step <= m_timedFrom) {
        m_timedFrom = step;
        m_timer.start();
    } else {
        const double minutes = static_cast<double>(m_timer.elapsed()) / 60'000 / (step - m_timedFrom) * (steps - step);
        status += ' ' + tr("About %n min left for this horizon.", nullptr, std::max(1, qRound(minutes)));
    }
    m_status->setText(status);
    Q_EMIT advanced();
}

void TrainingDialog::refresh() {

    m_form->setEnabled(!isTraining());
    m_start->setEnabled(!isTraining() && m_form->isFilledIn());
    m_stop->setEnabled(isTraining());
    m_use->setEnabled(!m_trained.empty());
    m_progress->setValue(m_trained.empty() ? qRound(100 * m_jobs.fraction()) : 100);
    Q_EMIT advanced();
}

void TrainingDialog::reject() {
    if (isTraining()) { // a stray Escape must not end hours of work
        m_log->appendPlainText(tr("Training is running. Press Stop before you close this."));
    } else {
        QDialog::reject();
    }
}

} // namespace retinacast
