#include "import/IntakeDialog.h"

#include "import/SeriesTree.h"
#include "kit/Controls.h"
#include "kit/Sentences.h"
#include "registration/Target.h"

#include <QDialogButtonBox>
#include <QPushButton>

#include <QPlainTextEdit>
#include <QScrollArea>
#include <ranges>

namespace retinacast {

namespace {

Picks picksOf(const Found& found, const std::optional<IntakeDialog::OneVisit>& oneVisit) {
    Picks picks;
    for (auto [series, hints] : std::views::zip(found.listing.series, found.proposals)) {
        Pick& pick = *picks.emplace_back(std::make_shared<Pick>(series));
        if (const ReadOptions* given = oneVisit ? &oneVisit->given : nullptr) { // they fill gaps, and replace nothing
            const bool lacksScale = series.scaleSource != ScaleSource::Device;
            pick.options.eye = series.acquisition.eye == Eye::Unknown ? given->eye : Eye::Unknown;
            pick.options.spacing = lacksScale && pick.isScan() ? given->spacing : std::nullopt;
            pick.options.pixelUm = lacksScale && !pick.isScan() ? given->pixelUm : std::nullopt;
            pick.options.firstScan = series.orderUnknown ? given->firstScan : std::nullopt;
        }
        pick.propose({oneVisit ? "" : hints.patientId, hints.dates, hints.eye, hints.modality});
    }
    return picks;
}

const Pick* firstOf(const Picks& picks, SeriesKind role) {
    const auto found = std::ranges::find(picks, role, &Pick::role);
    return found == picks.end() ? nullptr : found->get();
}

} // namespace

IntakeDialog::IntakeDialog(const Found& found, std::optional<OneVisit> oneVisit, QWidget* parent)
    : QDialog(parent), m_oneVisit(std::move(oneVisit)), m_picks(picksOf(found, m_oneVisit)),
      m_tree(new SeriesTree(m_picks)), m_side(new QVBoxLayout), m_advice(plainLabel({}, "caution", "advice")) {
    setObjectName("intakeDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_oneVisit ? tr("Choose What to Open") : tr("Choose What to Import"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = named(buttons->addButton(QString(), QDialogButtonBox::AcceptRole), m_oneVisit ? "open" : "import");
    m_import->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QLabel* about =
        plainLabel(tr("What is ticked is copied into the archive. Your files stay as they are, and what the "
                      "archive has already is not added twice."),
                   "note");
    auto* skipped = named(new QPlainTextEdit(sentencesOf(found.listing.warnings).join('\n')), "skipped",
                          tr("What was skipped, and why"));
    skipped->setReadOnly(true);
    skipped->setTabChangesFocus(true);
    skipped->setFixedHeight(6 * fontMetrics().height());
    QWidget* notes = box(QBoxLayout::TopToBottom, {plainLabel(skipped->accessibleName(), "heading"), skipped});
    notes->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto* questions = new QWidget;
    questions->setLayout(m_side);
    m_side->setContentsMargins(4, 4, 4, 4);
    m_side->addStretch();
    m_side->addWidget(about);
    QWidget* side = sidePanel(questions);
    side->setFixedWidth(24 * fontMetrics().height());
    auto* layout = new QGridLayout(this);
    layout->addWidget(box(QBoxLayout::TopToBottom, {m_tree, notes}), 0, 0);
    layout->addWidget(side, 0, 1);
    layout->addWidget(m_advice, 1, 0);
    layout->addWidget(buttons, 1, 1);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(0, 1);
    notes->setHidden(found.listing.warnings.empty());
    about->setHidden(m_oneVisit.has_value());
    resize(1280, 620);

    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, &IntakeDialog::showForm);
    connect(m_tree, &SeriesTree::toggled, this, [this](const Pick& pick, bool isTicked) {
        isTicked ? tick(pick) : void();
        refresh();
    });
    tickFirstGuess();
    Picks asked = m_tree->ticked();
    std::erase_if(asked, [](const auto& pick) { return pick->isComplete(); });
    m_tree->select(asked.empty() ? m_tree->ticked() : asked);
    refresh();
}

void IntakeDialog::tickFirstGuess() {
    const bool wantsPicture = m_oneVisit && (m_oneVisit->pictureFirst || firstOf(m_picks, SeriesKind::Oct) == nullptr);
    Picks fitting = m_picks;
    std::erase_if(fitting, [&](const auto& pick) {
        return m_oneVisit ? pick->series.isLocalizer || pick->isScan() == wantsPicture : !pick->isOfUse();
    });
    if (!m_oneVisit || fitting.size() == 1) {
        std::ranges::for_each(fitting, [this](const auto& pick) { tick(*pick); });
    } else if (wantsPicture && m_oneVisit->openScan) {
        tickFafOf(*m_oneVisit->openScan);
    }
}

void IntakeDialog::tick(const Pick& pick) {
    for (const std::shared_ptr<Pick>& other : m_oneVisit ? m_tree->ticked() : Picks()) {
        m_tree->setTicked(*other, !pick.isScan() && other->isScan());
    }
    m_tree->setTicked(pick, true);
    if (m_oneVisit && pick.isScan()) {
        tickFafOf(pick.acquisition());
    }
}

/// A picture is ticked unasked only when its file says that it is a FAF of this patient, eye and day.
void IntakeDialog::tickFafOf(const Acquisition& scan) {
    const auto match = std::ranges::find_if(m_picks, [&](const auto& pick) {
        const Acquisition& faf = pick->series.acquisition;
        return pick->series.modality == Modality::Faf && faf.patient.id == scan.patient.id && faf.eye == scan.eye &&
               faf.acquired && scan.acquired && faf.acquired->date == scan.acquired->date;
    });
    if (match != m_picks.end() && !scan.patient.id.empty() && scan.eye != Eye::Unknown) {
        m_tree->setTicked(**match, true);
    }
}

std::vector<ImportRequest> IntakeDialog::requests() const {
    auto all = m_tree->ticked() | std::views::transform(&Pick::request) | std::ranges::to<std::vector>();
    std::ranges::stable_sort(all, {}, &ImportRequest::kind);
    return all;
}

void IntakeDialog::showForm() {
    if (m_form != nullptr) {
        m_form->hide();
        std::exchange(m_form, nullptr)->deleteLater(); // it may be the one that asked for this
    }
    if (const Picks selected = m_tree->selected(); !selected.empty()) {
        m_form = new SeriesForm(selected, !m_oneVisit);
        m_side->insertWidget(0, m_form);
        m_form->show();
        connect(m_form, &SeriesForm::changed, this, &IntakeDialog::refresh);
        connect(m_form, &SeriesForm::calledFaf, this, [this, selected] {
            for (const std::shared_ptr<Pick>& pick : m_oneVisit ? Picks() : selected) {
                !pick->isScan() && pick->isOfUse() ? tick(*pick) : void();
            }
            refresh();
        });
        connect(m_form, &SeriesForm::outdated, this, [this, selected] {
            selected.size() == 1 ? tick(*selected.front()) : void();
            showForm();
        });
    }
    refresh();
}

QString IntakeDialog::problem() const {
    const Picks ticked = m_tree->ticked();
    if (ticked.empty()) {
        return m_oneVisit ? tr("Tick a scan, a FAF picture, or one of each.") : tr("Tick what you want to import.");
    }
    if (const Pick* faf = m_oneVisit ? firstOf(ticked, SeriesKind::Fundus) : nullptr) {
        const Pick* scan = firstOf(ticked, SeriesKind::Oct);
        if (const auto why =
                mismatchOf(faf->acquisition(),
                           scan != nullptr ? scan->acquisition() : m_oneVisit->openScan.value_or(Acquisition()))) {
            return translated(Message("The FAF picture does not belong to the scan. %1", *why));
        }
    }
    for (const std::shared_ptr<Pick>& pick : ticked) {
        if (const QString wrong = problemOf(*pick); !wrong.isEmpty()) {
            return tr("%1: %2").arg(textOf(pick->series.shownSource().filename()), wrong);
        }
    }
    return m_form != nullptr ? m_form->problem() : QString();
}

QString IntakeDialog::advice() const {
    const Picks ticked = m_tree->ticked();
    QStringList sentences;
    if (std::ranges::any_of(ticked, [](const auto& pick) { return pick->proposed != NameHints(); })) {
        sentences << tr("What has a question mark is proposed, from the names and the side of the disc. Check it: "
                        "going on confirms it.");
    }
    if (const Pick* scan = m_oneVisit ? firstOf(ticked, SeriesKind::Oct) : nullptr) {
        sentences << consequenceOf(*scan);
    } else if (const auto lacking = std::ranges::count(ticked, false, &Pick::isComplete); lacking > 0 && !m_oneVisit) {
        sentences << tr("Series without an eye, a date or a scale: %L1. Select one or several to fill that in, or do "
                        "it later in the Visit menu.")
                         .arg(lacking);
    }
    return sentences.join(u' ');
}

void IntakeDialog::refresh() {
    const Picks ticked = m_tree->ticked();
    const QString wrong = problem();
    const bool adds = m_oneVisit && m_oneVisit->openScan && firstOf(ticked, SeriesKind::Oct) == nullptr;
    m_tree->showAnswers();
    m_import->setEnabled(wrong.isEmpty());
    m_import->setText(m_oneVisit ? (adds ? tr("Add to the Open Scan") : tr("Open"))
                                 : tr("Import %n Series", nullptr, static_cast<int>(ticked.size())));
    m_advice->setText(wrong.isEmpty() ? advice() : wrong);
}

} // namespace retinacast
