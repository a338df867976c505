#include "import/IntakeDialog.h"

#include "import/SeriesTree.h"
#include "kit/Controls.h"
#include "kit/Sentences.h"
#include "registration/Target.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QStackedWidget>

#include <QPlainTextEdit>
#include <QScrollArea>
#include <ranges>

namespace retinacast {

IntakeDialog::IntakeDialog(Listing listing, std::optional<OneVisit> oneVisit, QWidget* parent)
    : QDialog(parent), m_listing(std::move(listing)), m_oneVisit(std::move(oneVisit)),
      m_tree(new SeriesTree(m_listing.series)), m_side(new QStackedWidget),
      m_advice(plainLabel({}, "caution", "advice")) {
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
    auto* skipped = named(new QPlainTextEdit(sentencesOf(m_listing.warnings).join('\n')), "skipped",
                          tr("What was skipped, and why"));
    skipped->setReadOnly(true);
    skipped->setTabChangesFocus(true);
    skipped->setFixedHeight(6 * fontMetrics().height());
    QWidget* notes = box(QBoxLayout::TopToBottom, {plainLabel(skipped->accessibleName(), "heading"), skipped});
    notes->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    QWidget* side = sidePanel(box(QBoxLayout::TopToBottom, {m_side, about}, 4));
    side->setFixedWidth(24 * fontMetrics().height());
    auto* layout = new QGridLayout(this);
    layout->addWidget(box(QBoxLayout::TopToBottom, {m_tree, notes}), 0, 0);
    layout->addWidget(side, 0, 1);
    layout->addWidget(m_advice, 1, 0);
    layout->addWidget(buttons, 1, 1);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(0, 1);
    notes->setHidden(m_listing.warnings.empty());
    about->setHidden(m_oneVisit.has_value());
    resize(1120, 600);

    tickFirstGuess();
    connect(m_tree, &SeriesTree::pointedAt, this, &IntakeDialog::showForm);
    connect(m_tree, &SeriesTree::toggled, this, [this](int series, bool isTicked) {
        if (isTicked) {
            tickForOneVisit(series);
        }
        m_tree->pointAt(series);
        refresh();
    });
    const std::vector<int> all = ticked();
    const auto incomplete = std::ranges::find_if(all, [this](int series) { return !pickOf(series).isComplete(); });
    if (!all.empty()) {
        m_tree->pointAt(incomplete != all.end() ? *incomplete : all.front());
    }
    refresh();
}

void IntakeDialog::tickFirstGuess() {
    std::map<SeriesKind, std::vector<int>> found;
    for (int index = 0; const Series& series : m_listing.series) {
        if (!m_oneVisit && (series.kind == SeriesKind::Oct || series.modality == Modality::Faf)) {
            m_tree->setTicked(index, true);
        } else if (m_oneVisit && !series.isLocalizer) {
            found[series.kind].push_back(index);
        }
        ++index;
    }
    const bool picture = m_oneVisit && (m_oneVisit->pictureFirst || !found.contains(SeriesKind::Oct));
    if (const std::vector<int>& candidates = found[picture ? SeriesKind::Fundus : SeriesKind::Oct];
        candidates.size() == 1) {
        tickForOneVisit(candidates.front());
    } else if (picture && m_oneVisit->openScan) {
        tickFafOf(*m_oneVisit->openScan);
    }
}

void IntakeDialog::tickForOneVisit(int series) {
    const SeriesKind role = pickOf(series).role;
    for (const int other : m_oneVisit ? ticked() : std::vector<int>()) {
        m_tree->setTicked(other, role == SeriesKind::Fundus && pickOf(other).role == SeriesKind::Oct);
    }
    m_tree->setTicked(series, true);
    if (m_oneVisit && role == SeriesKind::Oct) {
        tickFafOf(seriesAt(series).acquisition);
    }
}

/// A picture is ticked unasked only when its file says that it is a FAF of this patient, eye and day.
void IntakeDialog::tickFafOf(const Acquisition& scan) {
    const auto match = std::ranges::find_if(m_listing.series, [&](const Series& each) {
        const Acquisition& faf = each.acquisition;
        return each.modality == Modality::Faf && faf.patient.id == scan.patient.id && faf.eye == scan.eye &&
               faf.acquired && scan.acquired && faf.acquired->date == scan.acquired->date;
    });
    if (match != m_listing.series.end() && !scan.patient.id.empty() && scan.eye != Eye::Unknown) {
        m_tree->setTicked(static_cast<int>(match - m_listing.series.begin()), true);
    }
}

std::optional<int> IntakeDialog::tickedAs(SeriesKind role) const {
    const std::vector<int> all = ticked();
    const auto found = std::ranges::find(all, role, [this](int series) { return pickOf(series).role; });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

QString IntakeDialog::mismatch() const {
    const auto acquisitionOf = [this](int series) { return pickOf(series).acquisition(); };
    const auto faf = tickedAs(SeriesKind::Fundus).transform(acquisitionOf);
    const auto scan =
        tickedAs(SeriesKind::Oct).transform(acquisitionOf).or_else([this] { return m_oneVisit->openScan; });
    const std::optional<Message> why = faf && scan ? mismatchOf(*faf, *scan) : std::nullopt;
    return why ? translated(Message("The FAF picture does not belong to the scan. %1", *why)) : QString();
}

std::vector<int> IntakeDialog::ticked() const {
    return std::views::iota(0, static_cast<int>(m_listing.series.size())) |
           std::views::filter([this](int series) { return m_tree->isTicked(series); }) | std::ranges::to<std::vector>();
}

Pick IntakeDialog::pickOf(int series) const {
    return m_forms.contains(series) ? m_forms.at(series)->pick() : Pick{seriesAt(series), {}};
}

std::vector<ImportRequest> IntakeDialog::requests() const {
    std::vector<ImportRequest> all;
    for (const int series : ticked()) {
        all.push_back(pickOf(series).request());
    }
    std::ranges::stable_sort(all, {}, &ImportRequest::kind);
    return all;
}

void IntakeDialog::makeForm(int series, SeriesKind role) {
    auto* form = new SeriesForm(seriesAt(series), role, m_oneVisit ? m_oneVisit->given : ReadOptions());
    m_side->addWidget(form);
    m_forms[series] = form;
    connect(form, &SeriesForm::changed, this, &IntakeDialog::refresh);
    connect(form, &SeriesForm::isBScan, this, [this, series] {
        makeForm(series, SeriesKind::Oct);
        tickForOneVisit(series);
        showForm(series);
        refresh();
    });
}

void IntakeDialog::showForm(int series) {
    if (!m_forms.contains(series)) {
        makeForm(series, seriesAt(series).kind);
    }
    m_side->setCurrentWidget(m_forms.at(series));
}

void IntakeDialog::refresh() {
    QString problem;
    int count = 0;
    int incomplete = 0;
    for (int series = 0; series < std::ssize(m_listing.series); ++series) {
        const bool isTicked = m_tree->isTicked(series);
        const bool lacking = isTicked && !pickOf(series).isComplete();
        const QString wrong = isTicked && m_forms.contains(series) ? m_forms.at(series)->problem() : QString();
        m_tree->setLacking(series, lacking || !wrong.isEmpty());
        if (problem.isEmpty() && !wrong.isEmpty()) {
            problem = tr("%1: %2").arg(textOf(seriesAt(series).source.filename()), wrong);
        }
        count += isTicked ? 1 : 0;
        incomplete += lacking ? 1 : 0;
    }
    if (m_oneVisit) {
        const std::optional<int> scan = tickedAs(SeriesKind::Oct);
        problem = count == 0 ? tr("Tick a scan, a FAF picture, or one of each.")
                             : (mismatch().isEmpty() ? problem : mismatch());
        m_import->setEnabled(problem.isEmpty());
        m_import->setText(!scan && m_oneVisit->openScan ? tr("Add to the Open Scan") : tr("Open"));
        m_advice->setText(problem.isEmpty() && scan && m_forms.contains(*scan) ? m_forms.at(*scan)->consequence()
                                                                               : problem);
        return;
    }
    problem = count == 0 ? tr("Tick what you want to import.") : problem;
    m_import->setEnabled(problem.isEmpty());
    m_import->setText(tr("Import %n Series", nullptr, count));
    m_advice->setText(problem.isEmpty() && incomplete > 0
                          ? tr("Series without an eye, a date or a scale: %L1. Click each to fill that in, or do it "
                               "later in the Visit menu.")
                                .arg(incomplete)
                          : problem);
}

} // namespace retinacast
