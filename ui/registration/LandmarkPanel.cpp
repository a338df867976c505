#include "registration/LandmarkPanel.h"

#include "kit/Controls.h"
#include "wording/Colours.h"
#include "wording/Wording.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace retinacast {
namespace {

QString micronsText(double um) {
    return LandmarkPanel::tr("%L1 µm").arg(qRound64(um));
}

} // namespace

LandmarkPanel::LandmarkPanel(LandmarkEditor& editor)
    : m_editor(editor), m_summary(plainLabel({}, "", "fitSummary")), m_problem(plainLabel({}, "caution", "fitProblem")),
      m_table(named(new QTreeWidget, "landmarkTable", tr("Landmarks"))) {
    m_table->setHeaderLabels({tr("Pair"), tr("Residual"), tr("Left out")});
    m_table->headerItem()->setToolTip(1, tr("How far the fit puts the two points of the pair apart"));
    m_table->headerItem()->setToolTip(2, tr("The same for the fit of all the other pairs"));
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->header()->setDefaultAlignment(Qt::AlignRight);
    m_table->setRootIsDecorated(false);
    m_table->setMinimumHeight(5 * fontMetrics().height());
    m_table->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    connect(m_table, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item != nullptr) {
            m_editor.select(static_cast<std::size_t>(m_table->indexOfTopLevelItem(item)));
        }
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_summary);
    layout->addWidget(m_problem);
    layout->addWidget(m_table, 1);
    connect(&editor, &LandmarkEditor::changed, this, &LandmarkPanel::showFit);
    showFit();
}

QString LandmarkPanel::problemText() const {
    const std::shared_ptr<const Registration> registration = m_editor.pair().registration();
    if (!registration) {
        return {};
    }
    if (m_editor.landmarks().empty() && registration->failure) {
        return translated(*registration->failure);
    }
    const LandmarkFit& fit = m_editor.fit();
    QStringList sentences;
    if (fit.outlier) {
        sentences << tr("Pair %L1 lies %2 from where the others put it.")
                         .arg(*fit.outlier + 1)
                         .arg(micronsText(fit.leaveOneOutUm[*fit.outlier]));
    }
    if (fit.problem) {
        sentences << translated(explanationOf(*fit.problem));
    }
    return sentences.join(' ');
}

void LandmarkPanel::showFit() {
    const LandmarkFit& fit = m_editor.fit();
    const std::array kinds{QString(), tr("Shift from one pair."), tr("Turn, scale and shift."), tr("Affine fit.")};
    QString summary = kinds.at(std::to_underlying(fit.kind));
    if (const std::optional<double> expectedUm = fit.leaveOneOutRmsUm()) {
        summary = tr("%1 Residual %2; leave-one-out error %3.")
                      .arg(summary, micronsText(fit.rmsUm), micronsText(*expectedUm));
    }
    setTextOrHide(m_summary, summary);
    setTextOrHide(m_problem, problemText());
    showPairs();
}

void LandmarkPanel::showPairs() {
    const QSignalBlocker quiet(m_table);
    const LandmarkFit& fit = m_editor.fit();
    const auto count = static_cast<int>(m_editor.landmarks().size());
    while (m_table->topLevelItemCount() > count) {
        delete m_table->takeTopLevelItem(count);
    }
    for (int row = 0; row < count; ++row) {
        QTreeWidgetItem* item =
            row < m_table->topLevelItemCount() ? m_table->topLevelItem(row) : new QTreeWidgetItem(m_table);
        const auto index = static_cast<std::size_t>(row);
        const bool isOutlier = fit.outlier == index;
        const std::array texts{isOutlier ? tr("outlier %L1").arg(row + 1) : locale().toString(row + 1),
                               micronsText(fit.residualsUm[index]),
                               fit.leaveOneOutUm.empty() ? tr("–") : micronsText(fit.leaveOneOutUm[index])};
        for (int column = 0; const QString& text : texts) {
            item->setText(column, text);
            item->setTextAlignment(column++, Qt::AlignRight | Qt::AlignVCenter);
        }
        if (item->icon(0).isNull() == isOutlier) {
            item->setIcon(0, isOutlier ? swatch(colours::outlier) : QIcon());
        }
    }
    const std::optional<std::size_t> selected = m_editor.selected();
    m_table->setCurrentItem(selected ? m_table->topLevelItem(static_cast<int>(*selected)) : nullptr);
}

} // namespace retinacast
