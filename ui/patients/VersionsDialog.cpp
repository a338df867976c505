#include "patients/VersionsDialog.h"

#include "kit/Controls.h"
#include "kit/RecordText.h"
#include "kit/TextTable.h"
#include "report/Figures.h"
#include "state/Navigator.h"
#include "wording/TrendWording.h"
#include "wording/Wording.h"
#include "workflow/StoredVisit.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

#include <ranges>

namespace retinacast {
namespace {

class VersionsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(VersionsDialog)

public:
    VersionsDialog(Navigator& navigator, QWidget* window)
        : QDialog(window), m_session(navigator.session()), m_visit(*m_session.visit()) {
        setObjectName("versionsDialog");
        setWindowTitle(tr("Earlier Versions"));
        setAttribute(Qt::WA_DeleteOnClose);
        m_picture->setFixedHeight(qRound(pixelsPerPoint * pictureBox.height()));
        m_picture->setAlignment(Qt::AlignCenter);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        m_restore = named(buttons->addButton(tr("&Restore"), QDialogButtonBox::AcceptRole), "restoreVersion");
        m_restore->setEnabled(false);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_table, 1);
        layout->addWidget(m_picture);
        layout->addWidget(
            plainLabel(tr("Restored areas have their approval again. The present version is kept."), "note"));
        layout->addWidget(buttons);
        resize(1040, 640);

        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, [this, &navigator] {
            accept();
            navigator.change(
                m_visit, [key = m_table->selected<Version>()->key](const Archive& archive, const VisitRecord& seen) {
                    archive.restoreVersion(seen, key);
                    return seen.key;
                });
        });
        connect(&m_session, &Session::opened, this, &QDialog::close);
        connect(m_table, &TextTable::selectedChanged, this, &VersionsDialog::showSelected);
        connect(&m_jobs, &Jobs::failed, m_picture, &QLabel::setText);
        m_table->selectFirst();
        m_table->setSource(
            [store = *m_session.store(), visit = m_visit](Excerpt excerpt) {
                return rowsOf(excerpt.offset == 0 ? store.versions(visit.key) : std::vector<Version>(),
                              std::bind_front(rowOf, visit));
            },
            tr("Nothing has been saved for this visit."));
    }

private:
    static constexpr double pixelsPerPoint = 1.8;
    static constexpr QRectF pictureBox{0, 0, Page::width, 190};

    static QString signatureText(const Signature& signature) {
        return QString::fromStdString(signature.user) + QStringLiteral(", ") + momentText(signature.time);
    }

    static QImage pictureOf(const Analysis& analysis, Part part) {
        QImage image((pictureBox.size() * pixelsPerPoint).toSize(), QImage::Format_RGB32);
        image.fill(Qt::white);
        Page page(image, pixelsPerPoint);
        const FafAnalysis* faf = analysis.fafAnalysis().get();
        if (part == Part::Lines && analysis.segmentation()) {
            drawBScan(page, pictureBox.adjusted(0, 0, -200, 0), analysis);
            if (analysis.measurements()->rpeLoss.areaMm2) {
                drawMeasuredLesions(page, pictureBox.adjusted(Page::width - 194, 0, 0, 0), analysis);
            }
        } else if (faf != nullptr && faf->grades()) { // a registration shows in where it puts the scan's fovea
            drawGradedFaf(page, pictureBox.adjusted(100, 0, -100, 0), *faf, nullptr);
        }
        return image;
    }

    static TextTable::Row rowOf(VisitRecord then, const Version& version) {
        const std::array authors{tr("the program"), tr("a file"), tr("a person")};
        const Work& work = version.work;

        then.values = work.values;
        QStringList figures;
        for (const Measure measure : areasIn(work.values) | std::views::keys) {
            figures << titleOf(measure) + u' ' + storedValueText(then, measure);
        }
        const QString part = translated(factsOf(version.part).title);
        return {std::to_underlying(version.key),
                {version.isCurrent ? tr("%1, in use").arg(part) : part, authors.at(std::to_underlying(work.author)),
                 figures.join(QStringLiteral(" · ")), signatureText(work.saved),
                 work.approval.transform(signatureText).value_or(QString())}};
    }

    void showSelected() {
        const Version* version = m_table->selected<Version>();
        m_restore->setEnabled(version != nullptr && !version->isCurrent);
        m_picture->clear();
        if (version != nullptr) {
            m_jobs.start(
                QStringLiteral("picture"), {},
                [archive = *m_session.store(), models = m_session.models(), visit = m_visit.key,
                 version = *version](const Progress&) {
                    return pictureOf(analysisWithVersion(archive, visit, version.key, models), version.part);
                },
                [this](const QImage& image) { m_picture->setPixmap(QPixmap::fromImage(image)); });
        }
    }

    Session& m_session;
    VisitRecord m_visit;

    TextTable* m_table = new TextTable("versions", tr("Earlier Versions"),
                                       {tr("Part"), tr("Made by"), tr("Figures"), tr("Saved"), tr("Approved")}, 2);
    QLabel* m_picture = plainLabel({}, "", "versionPicture");
    QPushButton* m_restore;
    Jobs m_jobs;
};

} // namespace

void showVersions(Navigator& navigator, QWidget* window) {
    navigator.session().whenSaved([&navigator, window] {
        if (navigator.session().visit() != nullptr) {
            (new VersionsDialog(navigator, window))->open();
        }
    });
}

} // namespace retinacast
