#include "steps/UnsavedWork.h"

#include <QMessageBox>
#include <QPushButton>

namespace retinacast {
namespace {

/// Saving is offered only with a `saveText`.
void ask(QWidget* window, const QString& sentence, const QString& saveText, const UnsavedWork::Then& save,
         const UnsavedWork::Then& discard) {
    auto* question = new QMessageBox(QMessageBox::Warning, UnsavedWork::tr("Unsaved Corrections"), sentence,
                                     QMessageBox::Discard | QMessageBox::Cancel, window);
    question->setObjectName("unsavedQuestion");
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    question->button(QMessageBox::Discard)->setText(UnsavedWork::tr("Discard Them"));
    if (!saveText.isEmpty()) {
        question->addButton(QMessageBox::Save)->setText(saveText);
    }
    question->setDefaultButton(saveText.isEmpty() ? QMessageBox::Cancel : QMessageBox::Save);
    QObject::connect(question, &QDialog::finished, window, [save, discard](int answer) {
        if (answer == QMessageBox::Save) {
            save();
        } else if (answer == QMessageBox::Discard) {
            discard();
        }
    });
    question->open();
}

} // namespace

bool UnsavedWork::exists() const {
    return m_session.visit() != nullptr
               ? !m_session.saver().problem().isEmpty()
               : m_workFiles.hasUnsavedLines() || m_faf.hasUnsavedLandmarks() || m_faf.hasUnsavedGrades();
}

void UnsavedWork::afterSavingOrDiscarding(const Then& then) {
    if (m_session.saver().isSaving()) {
        m_session.whenSaved([this, then] { afterSavingOrDiscarding(then); });
    } else if (!exists()) {
        then();
    } else if (m_session.visit() != nullptr) {
        askAboutVisit(then);
    } else if (m_workFiles.hasUnsavedLines()) {
        askAboutFile(tr("Your corrections to the open scan have not been saved."), tr("Save Lines…"),
                     &WorkFiles::saveLines, [this, then] { afterSavingOrDiscardingFaf(then); });
    } else {
        afterSavingOrDiscardingFaf(then);
    }
}

void UnsavedWork::afterSavingOrDiscardingFaf(const Then& then) {
    const auto askAboutGrades = [this, then] {
        if (m_faf.hasUnsavedGrades()) {
            askAboutFile(tr("Your corrections to the FAF's lesion have not been saved."), tr("Save Mask…"),
                         &WorkFiles::saveGrades, then);
        } else {
            then();
        }
    };
    if (m_faf.hasUnsavedLandmarks()) {
        askAboutFile(tr("Your corrections to the FAF's landmarks have not been saved."), tr("Save Landmarks…"),
                     &WorkFiles::saveLandmarks, askAboutGrades);
    } else {
        askAboutGrades();
    }
}

void UnsavedWork::askAboutVisit(const Then& then) {
    const VisitSaver& saver = m_session.saver();
    const auto saveAgain = [this, then] {
        m_session.saveAgain();
        afterSavingOrDiscarding(then);
    };
    ask(m_window, tr("Your last changes to this visit are not in the archive. %1").arg(saver.problem()),
        saver.hasConflict() ? QString() : tr("Save Again"), saveAgain, then);
}

void UnsavedWork::askAboutFile(const QString& sentence, const QString& saveText, void (WorkFiles::*save)(const Then&),
                               const Then& then) {
    ask(m_window, sentence, saveText, [this, save, then] { (m_workFiles.*save)(then); }, then);
}

} // namespace retinacast
