#include "report/StudyReport.h"

#include "wording/Wording.h"

#include <QCoreApplication>
#include <QLocale>

namespace retinacast {
namespace {

constexpr double rowHeight = 11;
constexpr TextStyle studyHeading{.points = 10, .bold = true};
constexpr TextStyle cell{.points = 7};

QString scoreText(double value) {
    return std::isnan(value) ? QStringLiteral("–") : decimalText(value, 3);
}

/// The page of one horizon.
class StudyPage {
    Q_DECLARE_TR_FUNCTIONS(StudyPage)

public:
    StudyPage(Page& page, const Study& study, int months) : m_page(page), m_study(study), m_months(months) {
        for (const StudyArm& arm : study.arms) {
            if (arm.months == months) {
                m_arms.push_back(&arm);
            }
        }
    }

    static QString title() { return tr("Retinacast study"); }

    void draw() {
        drawHeader();
        drawPlots();
        drawTests();
        drawMembers();
        m_page.text({0, Page::height - 9, Page::width, 9},
                    tr("Retinacast is research software, not a cleared medical device."),
                    {.points = 6.5, .colour = quietInk});
    }

private:
    using Row = std::pair<QString, const MethodScores*>;

    void drawHeader() {
        m_page.text({0, 0, Page::width, 20}, tr("%1: %2 months").arg(title()).arg(m_months),
                    {.points = 15, .bold = true});
        const CohortSize size = m_arms.front()->evaluation.size;
        const Recipe& recipe = m_study.recipe;
        QStringList sentences;
        sentences
            << (originOf(m_study) == DataOrigin::Simulation
                    ? tr("Scored on %1 simulated eyes of %2 held-out patients, which says nothing about real ones.")
                    : tr("Scored on %1 eyes of %2 held-out patients."))
                   .arg(size.eyes)
                   .arg(size.patients);
        sentences << tr("Preset %1, width %2, seed %3.")
                         .arg(recipe.preset == Preset::Paper ? "paper" : "default")
                         .arg(recipe.width)
                         .arg(recipe.seed);
        if (recipe.steps) {
            sentences << tr("%1 steps for each model.").arg(*recipe.steps);
        }
        m_page.text({0, 24, Page::width, 24}, sentences.join(u' '));
        m_page.rule(50);
        m_y = 44;
    }

    void drawHeading(const QString& text) {
        m_page.text({0, m_y + 12, Page::width, 13}, text, studyHeading);
        m_y += 28;
    }

    static QString labelOf(const StudyArm& arm) {
        return (arm.meanAlone ? tr("%1, mean alone") : tr("%1, all features")).arg(titleOf(arm.slab));
    }

    QString labelOf(const std::string& armName) const {
        return labelOf(**std::ranges::find(m_arms, armName, &StudyArm::name));
    }

    void drawPlots() {
        drawHeading(tr("Medians with 95 % intervals"));
        std::vector<Row> rows;
        rows.reserve(m_arms.size() + 3);
        for (const StudyArm* arm : m_arms) {
            rows.emplace_back(labelOf(*arm), &arm->evaluation.method(ensembleMethod));
        }
        rows.emplace_back(tr("No change"), &m_arms.front()->evaluation.method(noChangeMethod));
        rows.emplace_back(tr("Uniform growth"), &m_arms.front()->evaluation.method(uniformGrowthMethod));
        if (m_arms.front()->evaluation.has(prognosisMethod)) {
            rows.emplace_back(tr("Prognosis"), &m_arms.front()->evaluation.method(prognosisMethod));
        }
        drawPlot(115, tr("Soft Dice, whole lesion"), Score::SoftDice, rows);
        drawPlot(325, tr("Dice, growth alone"), Score::GrowthDice, rows);
        for (const Row& row : rows) {
            m_y += rowHeight;
            m_page.text({0, m_y, 112, rowHeight}, row.first, cell);
        }
        m_y += 2 * rowHeight;
    }

    void drawPlot(double left, const QString& caption, Score score, const std::vector<Row>& rows) {
        constexpr double width = 165;
        QPainter& painter = m_page.painter();
        const double bottom = m_y + rowHeight * static_cast<double>(rows.size() + 1);
        m_page.text({left, m_y, width, rowHeight}, caption, {.points = 7, .bold = true});
        for (int tick = 0; tick <= 5; ++tick) {
            const double x = left + width * tick / 5;
            painter.setPen(QPen(QColor(0xCC, 0xCC, 0xCC), 0.4));
            painter.drawLine(QPointF(x, m_y + rowHeight), QPointF(x, bottom));
            m_page.text({x - 10, bottom + 1, 20, 9}, QLocale().toString(tick / 5.0),
                        {.points = 6, .alignment = Qt::AlignHCenter});
        }
        for (double y = m_y + rowHeight; const Row& row : rows) {
            const Estimate& estimate = row.second->medians[score];
            const auto at = [&](double value) { return QPointF(left + width * value, y + 4); };
            painter.setPen(QPen(Qt::black, 0.7));
            painter.setBrush(Qt::black);
            if (!std::isnan(estimate.low)) {
                painter.drawLine(at(estimate.low), at(estimate.high));
            }
            if (!std::isnan(estimate.median)) {
                painter.drawEllipse(at(estimate.median), 1.5, 1.5);
            }
            m_page.text({left + width + 6, y, 28, rowHeight}, scoreText(estimate.median), cell);
            y += rowHeight;
        }
    }

    void drawRow(const QStringList& cells, double firstWidth, bool bold = false) {
        const double width = (Page::width - firstWidth) / static_cast<double>(cells.size() - 1);
        m_page.text({0, m_y, firstWidth, rowHeight}, cells.front(), {.points = 7, .bold = bold});
        for (qsizetype index = 1; index < cells.size(); ++index) {
            m_page.text({firstWidth + width * static_cast<double>(index - 1), m_y, width, rowHeight}, cells[index],
                        {.points = 7, .bold = bold, .alignment = Qt::AlignRight});
        }
        m_y += rowHeight;
    }

    void drawTests() {
        drawHeading(tr("Wilcoxon signed-rank tests by patient, not corrected for their number"));
        drawRow({QString(), tr("Score"), tr("Difference"), tr("Patients"), tr("p")}, 250, true);
        for (const StudyTest& test : m_study.tests) {
            if (test.months == m_months) {
                const SignedRankTest& ranks = test.comparison.test;
                drawRow({tr("%1 against %2").arg(labelOf(test.first), labelOf(test.second)),
                         test.score == Score::SoftDice ? tr("soft Dice") : tr("growth Dice"),
                         scoreText(test.comparison.medianDifference), QString::number(ranks.pairs),
                         std::isnan(ranks.p) ? scoreText(ranks.p) : QLocale().toString(ranks.p, 'g', 2)},
                        250);
            }
        }
    }

    void drawMembers() {
        drawHeading(tr("Median soft Dice of each member alone"));
        QStringList titles{QString()};
        for (const Feature feature : allFeatures) {
            titles << titleOf(feature);
        }
        drawRow(titles, 60, true);
        for (const StudyArm* arm : m_arms) {
            if (arm->meanAlone) {
                continue;
            }
            QStringList cells{titleOf(arm->slab)};
            for (const Feature feature : featuresOf(arm->slab)) {
                cells << scoreText(arm->evaluation.method(nameOf(feature)).medians[Score::SoftDice].median);
            }
            cells.resize(titles.size());
            drawRow(cells, 60);
        }
    }

    Page& m_page;
    const Study& m_study;
    int m_months;
    std::vector<const StudyArm*> m_arms;
    double m_y = 0;
};

} // namespace

void writeStudyReport(const Study& study, const std::filesystem::path& file, Paper paper) {
    writePdf(file, StudyPage::title(), paper, [&](Page& page) {
        std::set<int> drawn;
        for (const StudyArm& arm : study.arms) {
            if (drawn.insert(arm.months).second) {
                if (drawn.size() > 1) {
                    page.startNextSheet();
                }
                StudyPage(page, study, arm.months).draw();
            }
        }
    });
}

} // namespace retinacast
