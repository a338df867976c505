// The part of Exporter that keeps a grader's work on the FAF.
#include "models/Sentences.h"
#include "shell/Exporter.h"
#include "workflow/FafResults.h"

namespace retinacast {

void Exporter::saveLandmarks(const std::function<void()>& then) {
    chooseFile(tr("Save Landmarks"), tr("Landmarks (*.csv)"), "landmarks.csv",
               [this, then](const std::filesystem::path& file) {
                   if (m_faf.canRegister()) {
                       retinacast::saveLandmarks(*m_faf.faf(), file);
                       m_faf.markLandmarksSaved();
                       Q_EMIT m_session.noted(tr("The landmarks are in %1").arg(textOf(file)));
                       then();
                   }
               });
}

void Exporter::saveGrades(const std::function<void()>& then) {
    chooseFile(tr("Save Mask"), tr("Mask (*.png)"), "faf-grades.png", [this, then](const std::filesystem::path& file) {
        if (m_faf.canGrade()) {
            retinacast::saveGrades(*m_faf.faf(), file);
            m_faf.markGradesSaved();
            Q_EMIT m_session.noted(tr("The mask is in %1").arg(textOf(file)));
            then();
        }
    });
}

void Exporter::loadLandmarks() {
    chooseFileToLoad(tr("Load Landmarks"), tr("Landmarks (*.csv *.tsv *.txt)"),
                     [this](const std::filesystem::path& file) {
                         if (m_faf.canRegister()) {
                             m_faf.commitRegistration(tr("load landmarks"), withLandmarksFrom(*m_faf.faf(), file));
                             m_faf.markLandmarksSaved();
                         }
                     });
}

void Exporter::loadGrades() {
    chooseFileToLoad(tr("Load Mask"), tr("Pictures (*.png *.tif *.tiff *.bmp *.jpg *.jpeg)"),
                     [this](const std::filesystem::path& file) {
                         if (m_faf.canGrade()) {
                             m_faf.commitGrades(tr("load a mask"), withGradesFrom(*m_faf.faf(), file));
                         }
                     });
}

void Exporter::afterSavingOrDiscardingFaf(const std::function<void()>& then) {
    const auto askAboutGrades = [this, then] {
        if (m_faf.hasUnsavedGrades()) {
            askToSave(tr("Your corrections to the FAF's lesion have not been saved."), tr("Save Mask…"),
                      &Exporter::saveGrades, then);
        } else {
            then();
        }
    };
    if (m_faf.hasUnsavedLandmarks()) {
        askToSave(tr("Your corrections to the FAF's landmarks have not been saved."), tr("Save Landmarks…"),
                  &Exporter::saveLandmarks, askAboutGrades);
    } else {
        askAboutGrades();
    }
}

} // namespace retinacast
