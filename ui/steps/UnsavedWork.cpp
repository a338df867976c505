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
    return !m_session.saver().problem().isEmpty() || m_workFiles.hasUnsavedEarlierVersion() ||
           std::ranges::any_of(allParts, std::bind_front(&WorkFiles::isUnsaved, &m_workFiles));
}

void UnsavedWork::afterSavingOrDiscarding(const Then& then, Part first) {
    const VisitSaver& saver = m_session.saver();
    const auto again = [=, this] { afterSavingOrDiscarding(then, first); };
    if (saver.isSaving()) {
        m_session.whenSaved(again);
        return;
    }
    if (!saver.problem().isEmpty()) {
        ask(
            m_window, tr("Your last changes to this visit are not in the archive. %1").arg(saver.problem()),
            saver.hasConflict() ? QString() : tr("Save Again"),
            [this, again] {
                m_session.saveAgain();
                again();
            },
            then);
        return;
    }
    const std::array questions{std::tuple(Part::Lines, tr("Your corrections to the open scan have not been saved."),
                                          tr("Save Lines…"), &WorkFiles::saveLines),
                               std::tuple(Part::Registration,
                                          tr("Your corrections to the FAF's landmarks have not been saved."),
                                          tr("Save Landmarks…"), &WorkFiles::saveLandmarks),
                               std::tuple(Part::Lesion, tr("Your corrections to the FAF's lesion have not been saved."),
                                          tr("Save Mask…"), &WorkFiles::saveGrades)};
    for (const auto& [part, sentence, saveText, save] : questions) {
        if (part >= first && m_workFiles.isUnsaved(part)) {
            const Then next = [=, this] { afterSavingOrDiscarding(then, Part{std::to_underlying(part) + 1}); };
            ask(m_window, sentence, saveText, std::bind_front(save, &m_workFiles, next), next);
            return;
        }
    }
    if (m_workFiles.hasUnsavedEarlierVersion()) {
        ask(m_window,
            tr("Earlier versions that you approved are not in the archive. To keep them, choose File > Import the Open "
               "Scan."),
            {}, {}, then);
        return;
    }
    then();
}

} // namespace retinacast
