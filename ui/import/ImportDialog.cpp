#include "import/ImportDialog.h"

#include "import/SeriesTree.h"
#include "kit/Controls.h"
#include "kit/Sentences.h"

#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>

namespace retinacast {
namespace {

/// The index of the only series that fits.
template <class Predicate>
std::optional<int> theOnly(const std::vector<Series>& series, Predicate fits) {
    if (std::ranges::count_if(series, fits) != 1) {
        return std::nullopt;
    }
    return static_cast<int>(std::ranges::find_if(series, fits) - series.begin());
}

QWidget* makeSkippedList(const FileWarnings& skipped, int height) {
    auto* list = named(new QPlainTextEdit(sentencesOf(skipped).join('\n')), "skipped",
                       ImportDialog::tr("What was skipped, and why"));
    list->setReadOnly(true);
    list->setTabChangesFocus(true);
    list->setFixedHeight(height);
    QWidget* whole = box(QBoxLayout::TopToBottom, {plainLabel(list->accessibleName(), "heading"), list});
    whole->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    if (skipped.empty()) {
        whole->hide();
    }
    return whole;
}

} // namespace

void layOutSeriesDialog(QDialog& dialog, SeriesTree* tree, const FileWarnings& skipped, QWidget* questions,
                        QLabel* advice, QWidget* buttons) {
    const int line = dialog.fontMetrics().height();
    QWidget* side = sidePanel(questions);
    side->setFixedWidth(24 * line);
    auto* layout = new QGridLayout(&dialog);
    layout->addWidget(box(QBoxLayout::TopToBottom, {tree, makeSkippedList(skipped, 6 * line)}), 0, 0);
    layout->addWidget(side, 0, 1);
    layout->addWidget(advice, 1, 0);
    layout->addWidget(buttons, 1, 1);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(0, 1);
    dialog.resize(1120, 600);
}

ImportDialog::ImportDialog(Listing listing, const ReadOptions& given, std::optional<Acquisition> openScan,
                           bool pictureFirst, QWidget* parent)
    : QDialog(parent), m_listing(std::move(listing)), m_given(given), m_openScan(std::move(openScan)),
      m_tree(new SeriesTree(m_listing.series)), m_forms(new QVBoxLayout),
      m_advice(plainLabel({}, "caution", "advice")) {
    setObjectName("importDialog");
    setWindowTitle(tr("Choose What to Open"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_open = named(buttons->addButton(QString(), QDialogButtonBox::AcceptRole), "open");
    m_open->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* answers = new QWidget;
    answers->setLayout(m_forms);
    m_forms->setContentsMargins(4, 0, 4, 0);
    m_forms->setSpacing(16);
    m_forms->addStretch();
    layOutSeriesDialog(*this, m_tree, m_listing.warnings, answers, m_advice, buttons);

    connect(m_tree, &SeriesTree::toggled, this, &ImportDialog::toggle);
    tickFirstGuess(pictureFirst);
    refresh();
}

void ImportDialog::tickFirstGuess(bool pictureFirst) {
    const auto scan = theOnly(m_listing.series, [](const Series& each) { return each.kind == SeriesKind::Oct; });
    if (scan && !pictureFirst) {
        toggle(*scan, true);
        return;
    }
    const bool hasScans = std::ranges::contains(m_listing.series, SeriesKind::Oct, &Series::kind);
    if (pictureFirst || !hasScans) {
        const auto matching = m_openScan ? fafOf(*m_openScan) : std::nullopt;
        fill(m_faf, matching ? matching : theOnly(m_listing.series, [](const Series& each) {
                 return each.kind == SeriesKind::Fundus && !each.isLocalizer;
             }));
    }
}

/// A picture is ticked unasked only when its file says that it is a FAF of this patient, eye and day.
std::optional<int> ImportDialog::fafOf(const Acquisition& scan) const {
    if (scan.patient.id.empty() || scan.eye == Eye::Unknown || !scan.acquired) {
        return std::nullopt;
    }
    const auto match = std::ranges::find_if(m_listing.series, [&](const Series& each) {
        const Acquisition& faf = each.acquisition;
        return each.modality == Modality::Faf && faf.patient.id == scan.patient.id && faf.eye == scan.eye &&
               faf.acquired && faf.acquired->date == scan.acquired->date;
    });
    return match == m_listing.series.end() ? std::nullopt : std::optional<int>(match - m_listing.series.begin());
}

void ImportDialog::toggle(int series, bool ticked) {
    const std::optional<int> chosen = ticked ? std::optional(series) : std::nullopt;
    if (seriesAt(series).kind == SeriesKind::Oct || m_scan.series == series) {
        fill(m_scan, chosen);
        fill(m_faf, ticked ? fafOf(seriesAt(series).acquisition) : m_faf.series);
    } else {
        fill(m_faf, chosen);
    }
    refresh();
}

void ImportDialog::fill(Slot& slot, std::optional<int> series) {
    if (slot.series == series) {
        return;
    }
    if (slot.series) {
        m_tree->setTicked(*slot.series, false);
        slot.form->hide();
        slot.form->setObjectName("");
        slot.form->deleteLater(); // it may be the one that asked for this
    }
    slot = {series};
    if (!series) {
        return;
    }
    const bool isScan = &slot == &m_scan;
    m_tree->setTicked(*series, true);
    slot.form = new SeriesForm(seriesAt(*series), isScan ? SeriesKind::Oct : SeriesKind::Fundus, m_given);
    m_forms->insertWidget(isScan ? 0 : m_forms->count() - 1, slot.form);
    connect(slot.form, &SeriesForm::changed, this, &ImportDialog::refresh);
    connect(slot.form, &SeriesForm::isBScan, this, [this, series] {
        fill(m_faf, std::nullopt);
        fill(m_scan, series);
        refresh();
    });
}

ImportChoice ImportDialog::choice() const {
    const auto pickOf = [](const Slot& slot) { return slot.series ? std::optional(slot.form->pick()) : std::nullopt; };
    return {pickOf(m_scan), pickOf(m_faf)};
}

QString ImportDialog::problem() const {
    const auto [scan, faf] = choice();
    if (!scan && !faf) {
        return tr("Tick a scan, a FAF picture, or one of each.");
    }
    if (!scan && !m_openScan) {
        return tr("A picture is shown beside its OCT scan. Open the scan first, then add the picture.");
    }
    if (faf) {
        const Acquisition ofScan = scan ? scan->acquisition() : *m_openScan;
        const Acquisition ofFaf = faf->acquisition();
        if (!ofScan.patient.id.empty() && !ofFaf.patient.id.empty() && ofScan.patient.id != ofFaf.patient.id) {
            return tr("The picture is of another patient than the scan.");
        }
        if (ofScan.eye != Eye::Unknown && ofFaf.eye != Eye::Unknown && ofScan.eye != ofFaf.eye) {
            return tr("The picture is of the other eye than the scan.");
        }
    }
    const QString ofScan = scan ? m_scan.form->problem() : QString();
    return ofScan.isEmpty() && faf ? m_faf.form->problem() : ofScan;
}

void ImportDialog::refresh() {
    const QString obstacle = problem();
    m_open->setEnabled(obstacle.isEmpty());
    m_open->setText(!m_scan.series && m_faf.series && m_openScan ? tr("Add to the Open Scan") : tr("Open"));
    m_advice->setText(obstacle.isEmpty() && m_scan.series ? m_scan.form->consequence() : obstacle);
}

} // namespace retinacast
