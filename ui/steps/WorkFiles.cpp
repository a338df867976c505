#include "steps/WorkFiles.h"

#include "archive/Packing.h"
#include "export/Arrays.h"
#include "formats/Nrrd.h"
#include "kit/FileDialogs.h"
#include "kit/RememberedPaper.h"
#include "kit/Sentences.h"
#include "state/Lanes.h"
#include "state/LineEditor.h"
#include "tasks/Reports.h"
#include "workflow/FafResults.h"
#include "workflow/LayerFile.h"
#include "workflow/Stages.h"

#include <QRegularExpression>

namespace retinacast {
namespace {

/// Such as "A17-OD-2024-05-06-report.pdf", so that one visit's file does not replace another's.
QString suggestedName(const Acquisition& acquisition, const QString& ending) {
    static const QRegularExpression unsafe(QStringLiteral("[^\\p{L}\\p{N}]+"));
    QStringList parts = QString::fromStdString(acquisition.patient.id).left(40).split(unsafe, Qt::SkipEmptyParts);
    if (acquisition.eye != Eye::Unknown) {
        parts << QString::fromUtf8(nameOf(acquisition.eye));
    }
    if (acquisition.acquired) {
        parts << QString::fromStdString(iso8601(acquisition.acquired->date));
    }
    return (parts << ending).join('-');
}

/// A file holds no confidence. Where it merely repeats a line that is doubtful, the line stays so.
void keepDoubt(Segmentation& loaded, const Segmentation& present) {
    for (const Boundary boundary : allBoundaries) {
        const std::span confidence = loaded.confidence[boundary].values();
        for (std::size_t at = 0; at < confidence.size(); ++at) {
            if (std::abs(loaded.layers[boundary].values()[at] - present.layers[boundary].values()[at]) < 0.01F) {
                confidence[at] = present.confidence[boundary].values()[at];
            }
        }
    }
}

} // namespace

void WorkFiles::chooseFile(const QString& title, const QString& filter, const QString& ending,
                           const std::function<void(const std::filesystem::path&)>& write) {
    chooseToWrite(m_window, title, filter, suggestedName(m_session.analysis()->acquisition(), ending),
                  [this, write, present = m_session.presentVisit()](const std::filesystem::path& file) {
                      if (!present.expired()) {
                          m_session.attempt([&] { write(file); });
                      } else {
                          Q_EMIT m_session.failed(
                              tr("Nothing was written, because another scan was opened meanwhile."));
                      }
                  });
}

void WorkFiles::chooseFileToLoad(const QString& title, const QString& filter,
                                 const std::function<void(const std::filesystem::path&)>& load) {
    chooseToRead(m_window, title, Choosing::OneFile, filter,
                 [this, load, present = m_session.presentVisit()](const Paths& files) {
                     if (!present.expired()) {
                         m_session.attempt([&] { load(files.front()); });
                     } else {
                         Q_EMIT m_session.failed(tr("Nothing was loaded, because another scan was opened meanwhile."));
                     }
                 });
}

bool WorkFiles::isExporting() const {
    return m_session.jobs().isRunning(lanes::report);
}

void WorkFiles::exportReport() {
    chooseFile(tr("Export PDF"), tr("PDF (*.pdf)"), "report.pdf", [this](const std::filesystem::path& file) {
        m_session.runForecast(); // so that the window shows what the page says
        // The prognosis is read from the archive, which must first have the last edit.
        m_session.whenSaved([this, file, present = m_session.presentVisit()] {
            if (present.expired() || !m_session.saver().problem().isEmpty()) {
                Q_EMIT m_session.failed(tr("No report was written, because the visit is closed or not saved."));
            } else {
                writeReport(file);
            }
        });
    });
}

void WorkFiles::writeReport(const std::filesystem::path& file) {
    const auto write = [analysis = *m_session.analysis(), models = m_session.models(), file, paper = rememberedPaper(),
                        store = *m_session.store(), visit = *m_session.visit()](const Progress& progress) {
        const Analysis complete = analysis.completed(models, progress.part(0, 0.5));
        publishScanReport(store, visit, complete, models, paper, file, progress.part(0.5, 1));
        return file;
    };
    m_session.jobs().start(lanes::report, tr("Writing the report…"), write, [this](const auto& written) {
        Q_EMIT m_session.noted(tr("The report is in %1").arg(textOf(written)));
    });
}

void WorkFiles::saveLines(const std::function<void()>& then) {
    chooseFile(tr("Save Lines"), tr("Lines (*.nrrd)"), "layers.nrrd", [this, then](const std::filesystem::path& file) {
        const Segmentation& lines = *m_session.segmentation();
        writeLayers(file, gradableLayers(lines), *m_session.scan(), lines.fovea);
        markSaved(Part::Lines);
        Q_EMIT m_session.noted(tr("The lines are in %1").arg(textOf(file)));
        then();
    });
}

void WorkFiles::loadLines() {
    chooseFileToLoad(tr("Load Lines"), tr("Lines (*.nrrd)"), [this](const std::filesystem::path& file) {
        Segmentation lines = readSegmentation(file, *m_session.scan());
        if (m_session.segmentation() == nullptr) {
            m_session.edit([lines](const Analysis& now) { return now.withSegmentation(lines, Author::File); });
            return;
        }
        keepDoubt(lines, *m_session.segmentation());

        LineEditor(m_session).commit({tr("load lines"), std::move(lines), std::nullopt, Author::File});
    });
}

void WorkFiles::markSaved(Part part) {
    markSaved(sha256Of(stageOf(part).content(*m_session.analysis())));
}

bool WorkFiles::isUnsaved(Part part) const {
    if (m_session.visit() == nullptr || m_session.isVisitInArchive()) {
        return false;
    }
    const std::map<Part, Work>& parts = m_session.saver().stored()->parts;
    return parts.contains(part) && parts.at(part).author == Author::Person && !m_saved.contains(parts.at(part).hash);
}

bool WorkFiles::hasUnsavedEarlierVersion() const {
    if (m_session.visit() == nullptr || m_session.isVisitInArchive()) {
        return false;
    }
    const VisitSaver& saver = m_session.saver();
    return std::ranges::any_of(saver.approvedHashes(), [&](const std::string& hash) {
        return !m_saved.contains(hash) &&
               !std::ranges::contains(saver.stored()->parts | std::views::values, hash, &Work::hash);
    });
}

void WorkFiles::saveLandmarks(const std::function<void()>& then) {
    chooseFile(tr("Save Landmarks"), tr("Landmarks (*.csv)"), "landmarks.csv",
               [this, then](const std::filesystem::path& file) {
                   if (m_faf.canRegister()) {
                       retinacast::saveLandmarks(*m_faf.faf(), file);
                       markSaved(Part::Registration);
                       Q_EMIT m_session.noted(tr("The landmarks are in %1").arg(textOf(file)));
                       then();
                   }
               });
}

void WorkFiles::saveGrades(const std::function<void()>& then) {
    chooseFile(tr("Save Mask"), tr("Mask (*.png)"), "faf-grades.png", [this, then](const std::filesystem::path& file) {
        if (m_faf.canGrade()) {
            retinacast::saveGrades(*m_faf.faf(), file);
            markSaved(Part::Lesion);
            Q_EMIT m_session.noted(tr("The mask is in %1").arg(textOf(file)));
            then();
        }
    });
}

void WorkFiles::loadLandmarks() {
    chooseFileToLoad(tr("Load Landmarks"), tr("Landmarks (*.csv *.tsv *.txt)"),
                     [this](const std::filesystem::path& file) {
                         if (m_faf.canRegister()) {
                             m_faf.commitRegistration(tr("load landmarks"), withLandmarksFrom(*m_faf.faf(), file));
                             markSaved(Part::Registration);
                         }
                     });
}

void WorkFiles::loadGrades() {
    chooseFileToLoad(tr("Load Mask"), tr("Pictures (*.png *.tif *.tiff *.bmp *.jpg *.jpeg)"),
                     [this](const std::filesystem::path& file) {
                         if (m_faf.canPropose()) {
                             m_faf.commitGrades(tr("load a mask"), withGradesFrom(*m_faf.faf(), file));
                         }
                     });
}

} // namespace retinacast
