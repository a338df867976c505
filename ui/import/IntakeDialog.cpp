#include "import/IntakeDialog.h"

#include "import/ImportDialog.h"
#include "import/SeriesTree.h"
#include "kit/Controls.h"
#include "kit/Sentences.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QStackedWidget>

#include <ranges>

namespace retinacast {

IntakeDialog::IntakeDialog(Listing listing, QWidget* parent)
    : QDialog(parent), m_listing(std::move(listing)), m_tree(new SeriesTree(m_listing.series)),
      m_side(new QStackedWidget), m_advice(plainLabel({}, "caution", "advice")) {
    setObjectName("intakeDialog");
    setWindowTitle(tr("Choose What to Import"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = named(buttons->addButton(QString(), QDialogButtonBox::AcceptRole), "import");
    m_import->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QLabel* about =
        plainLabel(tr("What is ticked is copied into the archive. Your files stay as they are, and what the "
                      "archive has already is not added twice."),
                   "note");
    layOutSeriesDialog(*this, m_tree, m_listing.warnings, box(QBoxLayout::TopToBottom, {m_side, about}, 4), m_advice,
                       buttons);

    for (int index = 0; const Series& series : m_listing.series) {
        if (series.kind == SeriesKind::Oct || series.modality == Modality::Faf) {
            m_tree->setTicked(index, true);
        }
        ++index;
    }
    connect(m_tree, &SeriesTree::pointedAt, this, &IntakeDialog::showForm);
    connect(m_tree, &SeriesTree::toggled, this, [this](int series) {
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
    auto* form = new SeriesForm(seriesAt(series), role, {});
    m_side->addWidget(form);
    m_forms[series] = form;
    connect(form, &SeriesForm::changed, this, &IntakeDialog::refresh);
    connect(form, &SeriesForm::isBScan, this, [this, series] {
        makeForm(series, SeriesKind::Oct);
        m_tree->setTicked(series, true);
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
