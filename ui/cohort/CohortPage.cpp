#include "cohort/CohortPage.h"

#include "cohort/CohortDialogs.h"
#include "cohort/CoursePlot.h"
#include "cohort/EyeSource.h"
#include "kit/Controls.h"
#include "kit/FormDialog.h"
#include "kit/RecordText.h"
#include "kit/Sentences.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QShortcut>
#include <QSplitter>
#include <QTreeView>

namespace retinacast {
namespace {

constexpr int widestColumnLines = 14;

} // namespace

CohortPage::CohortPage(Navigator& navigator)
    : ArchivePage(navigator, "cohortPage"), m_source(new EyeSource(navigator.session(), this)),
      m_model(new EyeModel(this)), m_search(named(new QLineEdit, "cohortSearch", tr("Name, ID, variant or treatment"))),
      m_criteria(named(new QComboBox, "criteria", tr("Entry criteria"))),
      m_verdicts(named(new QComboBox, "verdicts", tr("Eyes to show"))),
      m_table(named(new QTreeView, "eyes", tr("All eyes"))), m_plot(new CoursePlot),
      m_counts(plainLabel({}, "heading", "eyeCounts")), m_rules(plainLabel({}, "note", "criteriaRules")),
      m_details(plainLabel({}, "", "chosenEye")) {
    setUpTable();
    QLabel* legend = plainLabel(
        marksLegend() + u' ' + tr("Measured growth has its 95 % interval, and the prognosis its 90 % range."), "note");
    QWidget* words = sidePanel(box(QBoxLayout::TopToBottom, {m_counts, m_details, m_rules, nullptr}, 6, 8));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeBar());
    layout->addWidget(split(Qt::Vertical, {{m_table, 3}, {box(QBoxLayout::LeftToRight, {m_plot, words}), 2}}), 1);
    layout->addWidget(legend);
    setFocusProxy(m_table);

    connect(m_source, &EyeSource::changed, this, &CohortPage::showTable);
    connect(m_search, &QLineEdit::textChanged, this, &CohortPage::showRows);
    connect(m_verdicts, &QComboBox::currentIndexChanged, this, &CohortPage::showRows);
    connect(m_criteria, &QComboBox::currentIndexChanged, this, [this] {
        m_wantedCriteria = m_criteria->currentData().toString();
        showTable();
    });
    connect(m_plot, &CoursePlot::picked, this, [this](const EyeRow* row) {
        choose(row);
        m_table->scrollTo(m_table->currentIndex());
    });
    connect(m_plot, &CoursePlot::opened, this, &CohortPage::openChosen);
    showTable();
}

QWidget* CohortPage::makeBar() {
    m_search->setPlaceholderText(m_search->accessibleName());
    m_search->setClearButtonEnabled(true);
    m_search->setMinimumWidth(widestColumnLines * fontMetrics().height());
    m_criteria->setMinimumContentsLength(22);
    m_criteria->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_verdicts->addItems({tr("All eyes"), tr("Eligible or borderline"), tr("Eligible")});
    const auto edit = [this](const std::optional<EntryCriteria>& before) {
        askForCriteria(session(), before, m_model->shown(), this,
                       [this](const std::string& name) { m_wantedCriteria = QString::fromStdString(name); });
    };
    QWidget* add = pushButton("newCriteria", tr("New…"), [=] { edit({}); });
    m_forCriteria = {pushButton("editCriteria", tr("Edit…"), [=, this] { edit(*m_model->shown().criteria); }),
                     pushButton("removeCriteria", tr("Remove…"),
                                [this] { askToRemoveCriteria(session(), *m_model->shown().criteria, this); }),
                     m_verdicts};
    m_forRows = {
        pushButton("askSampleSize", tr("Sample size…"), [this] { showSampleSize(m_model->shown(), this); }),
        pushButton("exportEyes", tr("Export…"), [this] { askToExportEyes(session(), m_model->shown(), this); })};
    return flow(QList<QWidget*>{m_search, nullptr, m_criteria, add} << m_forCriteria << nullptr << m_forRows, 6);
}

void CohortPage::setUpTable() {
    m_table->setModel(m_model);
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setAllColumnsShowFocus(true);
    QHeaderView* header = m_table->header();
    header->setResizeContentsPrecision(40);
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    header->setSortIndicatorClearable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &CohortPage::showRows);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &CohortPage::showChosen);
    connect(m_table, &QTreeView::doubleClicked, this, &CohortPage::openChosen);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
        new QShortcut(key, m_table, this, &CohortPage::openChosen, Qt::WidgetShortcut);
    }
}

void CohortPage::showEvent(QShowEvent* event) {
    m_source->resume();
    ArchivePage::showEvent(event);
}

void CohortPage::start() {
    m_wantedEye.reset();
    m_source->forget();
}

void CohortPage::refresh() {
    m_source->read();
    showChosen();
}

void CohortPage::showTable() {
    const QSignalBlocker quiet(m_criteria);
    m_criteria->clear();
    m_criteria->addItem(tr("No entry criteria"));
    for (const EntryCriteria& criteria : m_source->table()->criteria) {
        const QString name = QString::fromStdString(criteria.name);
        m_criteria->addItem(QStringLiteral("%1, %2").arg(name, dateText(criteria.date)), name);
    }
    m_criteria->setCurrentIndex(std::max(0, m_criteria->findData(m_wantedCriteria)));
    showRows();
    fitColumns();
}

void CohortPage::showRows() {
    ShownEyes eyes{m_source->table()};
    eyes.rows = rowsMatching(*eyes.table, searchTermsOf(m_search->text()));
    if (m_criteria->currentIndex() > 0) {
        eyes.criteria = &eyes.table->criteria.at(static_cast<std::size_t>(m_criteria->currentIndex() - 1));
        const auto worst = static_cast<Eligible>(std::to_underlying(Eligible::No) - m_verdicts->currentIndex());
        std::erase_if(eyes.rows, [&](const EyeRow* row) { return eyes.judged().eligibilityOf(*row)->verdict > worst; });
    }
    const QPoint place(m_table->horizontalScrollBar()->value(), m_table->verticalScrollBar()->value());
    m_model->show(eyes, m_table->header()->sortIndicatorSection(), m_table->header()->sortIndicatorOrder());
    m_plot->showEyes(m_model->shown());
    for (int index = 0; const EyeColumn& column : m_model->columns()) {
        m_table->setColumnHidden(index++, column.needsCriteria && eyes.criteria == nullptr);
    }
    for (const EyeRow* row : eyes.rows) {
        if (std::pair(row->record().key, row->eye) == m_wantedEye) {
            choose(row);
        }
    }
    m_table->doItemsLayout();
    m_table->horizontalScrollBar()->setValue(place.x());
    m_table->verticalScrollBar()->setValue(place.y());
    showChosen();
    showCounts();
}

void CohortPage::showCounts() {
    const ShownEyes& eyes = m_model->shown();
    QStringList lines{tr("Eyes shown: %L1 of %L2").arg(eyes.rows.size()).arg(eyes.table->rows.size())};
    if (const auto simulated =
            std::ranges::count_if(eyes.rows, [](const EyeRow* row) { return row->record().simulated; });
        simulated > 0) {
        lines << tr("Simulated eyes among them: %L1").arg(simulated);
    }
    if (const auto stale =
            std::ranges::count(eyes.table->rows, false, [](const EyeRow& row) { return row.figures.has_value(); });
        stale > 0) {
        lines << tr("Out of date: %L1").arg(stale);
    }
    m_counts->setText(m_source->hasArrived() ? lines.join(u'\n') : QString());
    QStringList rules;
    if (eyes.criteria != nullptr) {
        std::map<Eligible, int> counts;
        for (const EyeRow* row : eyes.rows) {
            ++counts[eyes.judged().eligibilityOf(*row)->verdict];
        }
        for (const auto& [verdict, count] : counts) {
            rules << QStringLiteral("%1: %L2").arg(titleOf(verdict)).arg(count);
        }
        rules << translated(wordsOn(*eyes.criteria));
    }
    setTextOrHide(m_rules, rules.join(u'\n'));
    for (QWidget* control : std::as_const(m_forCriteria)) {
        control->setEnabled(eyes.criteria != nullptr);
    }
    for (QWidget* control : std::as_const(m_forRows)) {
        control->setEnabled(m_source->hasArrived());
    }
}

void CohortPage::fitColumns() {
    for (int column = 0; column < m_model->columnCount(); ++column) {
        m_table->resizeColumnToContents(column);
        m_table->setColumnWidth(column,
                                std::min(m_table->columnWidth(column), widestColumnLines * fontMetrics().height()));
    }
}

const EyeRow* CohortPage::chosen() const {
    const QItemSelection selection = m_table->selectionModel()->selection();
    return selection.isEmpty() ? nullptr : m_model->shown().rows.at(static_cast<std::size_t>(selection.front().top()));
}

void CohortPage::choose(const EyeRow* row) {
    const std::vector<const EyeRow*>& rows = m_model->shown().rows;
    m_table->setCurrentIndex(m_model->index(static_cast<int>(std::ranges::find(rows, row) - rows.begin()), 0));
}

void CohortPage::showChosen() {
    const EyeRow* row = chosen();
    QStringList lines;
    if (row != nullptr) {
        m_wantedEye = {row->record().key, row->eye};
        lines << QStringLiteral("%1 · %2").arg(patientText(row->record().patient), titleOf(row->eye));
        for (const EyeColumn& column : m_model->columns()) {
            if (column.needsCriteria || column.name == "remarks") {
                lines << column.cellOf(*row, m_model->shown().judged()).text;
            }
        }
    }
    lines.removeAll(QString());
    setTextOrHide(m_details, lines.join(u'\n'));
    m_plot->setChosen(row);
    if (isVisible()) {
        navigator().select(row != nullptr ? Navigator::Subject{row->record().key} : Navigator::Subject());
    }
}

void CohortPage::openChosen() {
    if (const EyeRow* row = chosen()) {
        navigator().openPatient(row->record().key);
    }
}

} // namespace retinacast
