#pragma once

#include "state/Session.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace retinacast {

/// The report's comment, which is kept with its patient. It is saved after a pause in typing and on leaving it.
class CommentBox : public QPlainTextEdit {
public:
    explicit CommentBox(Session& session);
    ~CommentBox() override;
    CommentBox(const CommentBox&) = delete;
    CommentBox& operator=(const CommentBox&) = delete;

    /// Of a patient in the session's store, whose comment was last seen as `stored`.
    void showCommentOf(PatientKey patient, const std::string& stored);

protected:
    void focusOutEvent(QFocusEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void save();
    void reload();

    Session& m_session;
    std::optional<Archive> m_archive;
    PatientKey m_patient{};
    QString m_stored; ///< in the archive, or on its way there
    int m_turn = 0;   ///< rises with each save and each patient, which outdate the answers to earlier questions
    int m_saving = 0;
    QTimer m_pause;
};

} // namespace retinacast
