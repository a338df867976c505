#include "shell/TrainingDialog.h"

#include "models/Sentences.h"
#include "panels/Controls.h"
#include "panels/LossCurve.h"
#include "shell/FileDialogs.h"
#include "shell/ModelDialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QSpinBox>

namespace retinacast {
namespace {

constexpr int publishedWidth = 64;

} // namespace

TrainingDialog::TrainingDialog(Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_form(makeForm()), m_curve(named(new LossCurve, "lossCurve")),
      m_log(named(new QPlainTextEdit, "log", tr("Unusable rows and scores"))), m_status(plainLabel({}, "", "status")),
      m_progress(named(new QProgressBar, "trainingProgress", tr("Progress"))) {
    setObjectName("trainingDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Train Models"));
    m_log->setReadOnly(true);
    m_log->setTabChangesFocus(true);
    m_log->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_log->setPlaceholderText(m_log->accessibleName());
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(10);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_start = named(buttons->addButton(tr("Train"), QDialogButtonBox::ActionRole), "train");
    m_stop = named(buttons->addButton(tr("Stop"), QDialogButtonBox::ActionRole), "stop");
    m_use = named(buttons->addButton(tr("Use These Models"), QDialogButtonBox::ActionRole), "useTrained");

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(box(QBoxLayout::LeftToRight, {m_form, m_curve}, 0, 14), 1);
    layout->addWidget(m_log, 1);
    layout->addWidget(m_status);
    layout->addWidget(m_progress);
    layout->addWidget(buttons);
    resize(980, 620);

    connect(buttons, &QDialogButtonBox::rejected, this, &TrainingDialog::reject);
    connect(m_start, &QPushButton::clicked, this, &TrainingDialog::askAndStart);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_jobs.cancelAll();
        m_status->setText(tr("Stopped. With the same settings, Train goes on from the last checkpoint."));
    });
    connect(m_use, &QPushButton::clicked, this, [this] {
        useEnsembles(m_session, m_trained);
        accept();
    });
    for (const QLineEdit* field : {m_cohort, m_folder, m_horizons}) {
        connect(field, &QLineEdit::textChanged, this, &TrainingDialog::refresh);
    }
    connect(&m_jobs, &Jobs::changed, this, &TrainingDialog::refresh);
    connect(&m_jobs, &Jobs::progressed, this, &TrainingDialog::refresh);
    connect(&m_jobs, &Jobs::failed, m_status, &QLabel::setText);
    refresh();
}

QLineEdit* TrainingDialog::addPathRow(QFormLayout* form, const QString& name, const QString& label, bool isFolder) {
    auto* field = named(new QLineEdit, name, label);
    auto* browse = named(new QToolButton, name + "Browse");
    browse->setText(tr("Choose…"));
    connect(browse, &QToolButton::clicked, this, [=, this] {
        chooseToRead(this, label, isFolder ? Choosing::Folder : Choosing::OneFile,
                     isFolder ? QString() : tr("Tables (*.csv)"),
                     [field](const Paths& paths) { field->setText(textOf(paths.front())); });
    });
    form->addRow(label, box(QBoxLayout::LeftToRight, {field, browse}));
    return field;
}

QWidget* TrainingDialog::makeForm() {
    auto* holder = new QWidget;
    holder->setFixedWidth(fontMetrics().height() * 27);
    auto* form = new QFormLayout(holder);
    form->setContentsMargins({});
    m_cohort = addPathRow(form, "cohort", tr("Cohort table"), false);
    m_folder = addPathRow(form, "modelFolder", tr("Folder for the models"), true);
    m_horizons = named(new QLineEdit("6, 12"), "horizons");
    m_horizons->setValidator(new QRegularExpressionValidator(QRegularExpression(R"([1-9]\d?(, ?[1-9]\d?)*)"), holder));
    form->addRow(tr("Horizons in months"), m_horizons);
    m_slab = named(new QComboBox, "trainedSlab", tr("Slab"));
    for (const Slab slab : allSlabs) {
        m_slab->addItem(titleOf(slab));
    }
    m_slab->setCurrentIndex(std::to_underlying(Recipe().slab));
    form->addRow(tr("Slab"), m_slab);
    m_preset = named(new QComboBox, "preset", tr("Recipe"));
    m_preset->addItems({tr("Default"), tr("As published")});
    form->addRow(tr("Recipe"), m_preset);
    m_width = named(new QSpinBox, "width", tr("Width"));
    m_width->setRange(0, largestWidth);
    m_steps = named(new QSpinBox, "trainingSteps", tr("Steps"));
    m_steps->setRange(0, 10'000'000);
    for (QSpinBox* number : {m_width, m_steps}) {
        number->setSpecialValueText(tr("The recipe's own"));
        form->addRow(number->accessibleName(), number);
    }
    return holder;
}

CohortTraining TrainingDialog::plan() const {
    CohortTraining plan{pathOf(m_cohort->text()), pathOf(m_folder->text()), m_session.modelChoice(), {}};
    Recipe recipe;
    recipe.preset = static_cast<Preset>(m_preset->currentIndex());
    recipe.slab = static_cast<Slab>(m_slab->currentIndex());
    recipe.members = membersOf(recipe.slab);
    recipe.width =
        m_width->value() > 0 ? m_width->value() : (recipe.preset == Preset::Paper ? publishedWidth : recipe.width);
    recipe.steps = m_steps->value() > 0 ? std::optional(m_steps->value()) : std::nullopt;
    for (const QString& months : m_horizons->text().split(',')) {
        recipe.months = months.toInt();
        if (!std::ranges::contains(plan.recipes, recipe.months, &Recipe::months)) {
            plan.recipes.push_back(recipe);
        }
    }
    return plan;
}

void TrainingDialog::askAndStart() {
    const CohortTraining wanted = plan();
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
    const TrainingListener listener{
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
    const bool filledIn =
        !m_cohort->text().isEmpty() && !m_folder->text().isEmpty() && m_horizons->hasAcceptableInput();
    m_form->setEnabled(!isTraining());
    m_start->setEnabled(!isTraining() && filledIn);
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
