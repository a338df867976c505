#include "report/PatientReport.h"

#include "report/EyePages.h"
#include "report/PageParts.h"
#include "report/Sheet.h"
#include "report/SheetWords.h"
#include "wording/Wording.h"

#include <QCoreApplication>
#include <QPagedPaintDevice>
#include <QRegularExpression>

namespace retinacast {
namespace {

struct Sheets {
    Q_DECLARE_TR_FUNCTIONS(Sheets)
};

} // namespace

PatientReportOptions checked(PatientReportOptions options) {
    if (options.clinic.size() > longestClinicName || options.comment.size() > longestComment) {
        throw InputError(Message("The clinic's name may have up to %1 characters, and the comment up to %2.",
                                 longestClinicName, longestComment));
    }
    options.clinic = options.deidentified ? QString() : options.clinic.simplified();
    options.comment = options.deidentified ? QString() : options.comment.trimmed().remove(u'\r');
    return options;
}

PatientReport::PatientReport(std::shared_ptr<const PatientHistory> history, PatientReportOptions options)
    : m_history(std::move(history)), m_options(checked(std::move(options))) {
    if (m_history->eyes.empty()) {
        throw InputError(m_history->leftOut.empty()
                             ? Message("The patient has no visit.")
                             : Message("No visit of the patient can be reported. Of the first: %1",
                                       m_history->leftOut.front().detail.value_or(m_history->leftOut.front().reason)));
    }
    if (m_options.deidentified) {
        m_calendar = Calendar(*m_history->firstDay());
    }
    if (m_options.appendix) {
        for (const EyeHistory& eye : m_history->eyes) {
            addEyePages(m_flow, *m_history, eye, m_calendar);
        }
        m_flow.addHeading(Sheets::tr("Further abbreviations"));
        m_flow.addText(appendixAbbreviations(), smallPrint);
    }
    if (!fitsSheet(m_options.comment)) {
        m_flow.startPart(Sheets::tr("Comment"));
        for (const QString& paragraph : m_options.comment.split(u'\n', Qt::SkipEmptyParts)) {
            m_flow.addText(paragraph, {});
        }
    }
}

QString PatientReport::title() {
    return Sheets::tr("Retinacast progression report");
}

void PatientReport::draw(Page& page, int index) const {
    if (index == 0) {
        drawSheet(page, *m_history, m_options, m_calendar);
    } else {
        const QString patient = reportedPatientText(*m_history, m_options.deidentified);
        page.text({0, 0, 230, 24}, m_flow.titles().at(index - 1),
                  {.points = 12, .bold = true, .alignment = Qt::AlignVCenter});
        page.text({235, 0, Page::width - 235, 24},
                  m_history->patient.simulated ? patient + u'\n' + simulatedPatientText() : patient,
                  {.alignment = Qt::AlignRight | Qt::AlignVCenter});
        page.rule(26);
        for (const auto& drawBlock : m_flow.sheets().at(static_cast<std::size_t>(index - 1))) {
            drawBlock(page);
        }
    }
    drawFoot(page);
    page.text({0, Page::height - 9, Page::width, 9}, Sheets::tr("Page %1 of %2").arg(index + 1).arg(pageCount()),
              smallPrint.aligned(Qt::AlignRight));
}

void PatientReport::drawAll(Page& page, int first, int last) const {
    for (int index = first; index <= last; ++index) {
        if (index > first) {
            page.startNextSheet();
        }
        draw(page, index);
    }
}

QByteArray PatientReport::pdf() const {
    return pdfOf(title(), m_options.paper, m_options.deidentified ? Dated::No : Dated::Yes,
                 [&](Page& page) { drawAll(page, 0, pageCount() - 1); });
}

QImage PatientReport::picture(int page, double dotsPerInch) const {
    QImage image((pageSizeOf(m_options.paper).size(QPageSize::Inch) * dotsPerInch).toSize(), QImage::Format_RGB32);
    image.setDotsPerMeterX(qRound(dotsPerInch / 0.0254));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    image.fill(Qt::white);
    {
        Page sheet(image);
        draw(sheet, page);
    }
    return image;
}

void PatientReport::print(QPagedPaintDevice& printer, int firstPage, int lastPage) const {
    Page page(printer);
    if (!page.painter().isActive()) {
        throw InputError(Message("The printer could not be used."));
    }
    drawAll(page, std::max(firstPage, 0), std::min(lastPage, pageCount() - 1));
}

std::filesystem::path fileStemOf(const PatientHistory& history, bool deidentified) {
    QString stem = QString::fromStdString(history.code());
    if (!deidentified) {
        static const QRegularExpression unsafe(QStringLiteral(R"([^\p{L}\p{M}\p{N}-])"));
        stem += u'-' + QString::fromStdString(history.patient.patient.id).left(48).replace(unsafe, QStringLiteral("_"));
    }
    return stem.toStdU16String();
}

} // namespace retinacast
