#include "report/ReportStep.h"

#include "kit/Controls.h"
#include "kit/FileDialogs.h"
#include "kit/Icons.h"
#include "kit/RememberedPaper.h"
#include "kit/Sentences.h"
#include "pacs/ReportSending.h"
#include "report/CommentBox.h"
#include "report/ExportDialog.h"
#include "report/ReportPreview.h"
#include "state/Lanes.h"
#include "steps/HistoryPage.h"
#include "tasks/Reports.h"

#include <QActionGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QSettings>

namespace retinacast {
namespace {

constexpr const char* clinicKey = "report/clinic";
constexpr double previewDotsPerInch = 180;
constexpr std::chrono::milliseconds typingPause{300};

/// Each output has a lane of its own, so that the next one does not cancel it.
QString outputLane() {
    static int count = 0;
    return QStringLiteral("reportOutput%1").arg(++count);
}

} // namespace

ReportStep::ReportStep(Session& session)
    : Step(session, "report", tr("Report")),
      m_preview(named(new ReportPreview, "reportPreview", tr("The report's pages"))),
      m_paper(named(new QComboBox, "paper", tr("Paper"))), m_clinic(named(new QLineEdit, "clinic", tr("Clinic"))),
      m_comment(named(new CommentBox(session), "comment", tr("Comment"))),
      m_deidentified(named(new QCheckBox(tr("De-identified")), "deidentified")),
      m_appendix(named(new QCheckBox(tr("Add the appendix")), "appendix")),
      m_caution(plainLabel({}, "caution", "reportCaution")), m_outputs(new QActionGroup(this)) {
    m_paper->addItems({tr("A4"), tr("Letter")});
    m_paper->setCurrentIndex(std::to_underlying(rememberedPaper()));
    m_clinic->setMaxLength(longestClinicName);
    m_clinic->setText(QSettings().value(clinicKey).toString());
    m_comment->setTabChangesFocus(true);
    m_comment->setFixedHeight(8 * m_comment->fontMetrics().height());
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &ReportStep::drawPreview);
    connect(m_paper, &QComboBox::currentIndexChanged, this, &ReportStep::optionsChanged);
    connect(m_clinic, &QLineEdit::textChanged, this, &ReportStep::optionsChanged);
    connect(m_comment, &QPlainTextEdit::textChanged, this, &ReportStep::optionsChanged);
    connect(m_appendix, &QCheckBox::toggled, this, &ReportStep::optionsChanged);
    connect(m_deidentified, &QCheckBox::toggled, this, [this] {
        m_preview->setPages({});
        optionsChanged();
    });
    QWidget* contents = box(QBoxLayout::LeftToRight, {m_preview, sidePanel(makePanel())});
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(historyPage(session, menu(), contents, [this](const auto& history) { take(history); }));
    setFocusProxy(m_preview);
}

QWidget* ReportStep::makePanel() {
    const auto output = [&](const QString& name, const QString& text, const QKeySequence& key, const char* picture,
                            std::function<void()> run) {
        QAction* action = m_outputs->addAction(addCommand(menu(), name, text, key, std::move(run)));
        action->setIcon(icon(picture));
        QToolButton* button = buttonFor(action);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        return button;
    };
    QToolButton* printing = output("printReport", tr("&Print…"), QKeySequence::Print, "report", [this] { print(); });
    QToolButton* saving = output("saveReport", tr("&Save as PDF…"), tr("Ctrl+Shift+P"), "save", [this] { save(); });
    QToolButton* exporting = output("exportPatient", tr("&Export Data…"), {}, "folder", [this] {
        openExportDialog(session(), window(), m_history->patient.key, options());
    });
    QToolButton* sending = output("sendReport", tr("Send to the PA&CS…"), {}, "next",
                                  [this] { askToSendReport(session(), window(), m_history, options()); });
    menu()->addSeparator();
    QAction* whole = addSwitch(menu(), "wholePage", tr("Show &Whole Pages"), {}, false,
                               [this](bool on) { m_preview->setWholePage(on); });
    return box(QBoxLayout::TopToBottom,
               {printing, saving, sending, exporting, m_caution, m_appendix, plainLabel(tr("Clinic"), "heading"),
                m_clinic, plainLabel(tr("Comment"), "heading"), m_comment, plainLabel(tr("Paper"), "heading"), m_paper,
                m_deidentified,
                plainLabel(tr("Leaves out names, identifiers, calendar dates and all free text."), "note"),
                buttonFor(whole), nullptr},
               4);
}

Step::Status ReportStep::status() const {
    return {HistoryLoader::of(session()).history() ? State::Done : State::Waiting};
}

PatientReportOptions ReportStep::options() const {
    return {m_paper->currentIndex() == 0 ? Paper::A4 : Paper::Letter, m_clinic->text(), m_comment->toPlainText(),
            m_deidentified->isChecked(), m_appendix->isChecked()};
}

void ReportStep::take(const HistoryLoader::Shared& history) {
    m_history = history;
    m_preview->setPages({});
    m_outputs->setEnabled(history != nullptr);
    if (history) {
        m_comment->showCommentOf(history->patient.key, history->record.comment);
    }
    m_pause.start(0);
}

void ReportStep::optionsChanged() {
    rememberPaper(options().paper);
    QSettings().setValue(clinicKey, m_clinic->text());
    m_clinic->setEnabled(!m_deidentified->isChecked());
    m_comment->setEnabled(!m_deidentified->isChecked());
    m_pause.start(typingPause);
}

void ReportStep::drawPreview() {
    const bool isTooLong = m_comment->toPlainText().size() > longestComment;
    setTextOrHide(m_caution, isTooLong ? tr("Shorten the comment to %1 characters.").arg(longestComment) : QString());
    if (!m_history || isTooLong) {
        session().jobs().cancel(lanes::reportPreview);
        return;
    }
    const auto work = [history = m_history, chosen = options()](const Progress& progress) {
        const PatientReport report(history, chosen);
        std::vector<QImage> pages;
        for (int page = 0; page < report.pageCount(); ++page) {
            progress.report(static_cast<double>(page) / report.pageCount());
            pages.push_back(report.picture(page, previewDotsPerInch));
        }
        return pages;
    };
    session().jobs().start(lanes::reportPreview, tr("Drawing the report"), work,
                           [this, drawn = m_history, chosen = options()](std::vector<QImage> pages) {
                               if (drawn == m_history && chosen.deidentified == m_deidentified->isChecked()) {
                                   m_preview->setPages(std::move(pages));
                               }
                           });
}

void ReportStep::save() {
    const QString name = textOf(fileStemOf(*m_history, m_deidentified->isChecked())) + QStringLiteral(".pdf");
    const auto write = [this, history = m_history, chosen = options()](const std::filesystem::path& file) {
        const auto work = [=, archive = *session().store()](const Progress&) {
            publishReport(archive, history, chosen, file);
            return file;
        };
        HistoryLoader::of(session()).ifUpToDate(history, [this, work] {
            session().jobs().start(outputLane(), tr("Saving the report"), work, [this](const auto& written) {
                Q_EMIT session().noted(tr("The report is in %1").arg(textOf(written)));
            });
        });
    };
    chooseToWrite(window(), tr("Save the Report"), tr("PDF (*.pdf)"), name, write);
}

void ReportStep::print() {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(pageSizeOf(options().paper));
    printer->setDocName(PatientReport::title());
    auto* dialog = named(new QPrintDialog(printer.get(), window()), "printDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setMinMax(1, std::max(1, m_preview->pageCount()));
    connect(dialog, &QDialog::accepted, this, [this, printer] { printOn(printer); });
    dialog->open();
}

void ReportStep::printOn(const std::shared_ptr<QPrinter>& printer) {
    const auto work = [printer, archive = *session().store(), history = m_history,
                       chosen = options()](const Progress&) {
        const PatientReport report(history, chosen);
        const bool all = printer->fromPage() == 0;
        printer->setFullPage(true);
        printer->setPageOrientation(QPageLayout::Portrait);
        report.print(*printer, all ? 0 : printer->fromPage() - 1, (all ? report.pageCount() : printer->toPage()) - 1);
        archive.note(Message("Printed a report."), history->patient.key);
        return true;
    };
    HistoryLoader::of(session()).ifUpToDate(m_history, [this, work] {
        session().jobs().start(outputLane(), tr("Printing the report"), work,
                               [this](bool) { Q_EMIT session().noted(tr("The report was sent to the printer.")); });
    });
}

} // namespace retinacast
