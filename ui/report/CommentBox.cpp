#include "report/CommentBox.h"

#include "report/PatientReport.h"

#include <latch>

namespace retinacast {
namespace {

constexpr std::chrono::seconds pauseBeforeSaving{5}; // each save is an entry in the log

} // namespace

CommentBox::CommentBox(Session& session) : m_session(session) {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &CommentBox::save);
    connect(this, &QPlainTextEdit::textChanged, this, [this] { m_pause.start(pauseBeforeSaving); });
    connect(&session, &Session::archiveChanged, this, [this] {
        reload();
        if (!m_pause.isActive()) { // for words that a lost connection kept from being saved
            m_pause.start(pauseBeforeSaving);
        }
    });
}

CommentBox::~CommentBox() {
    save();
    if (m_saving > 0) { // the program may be ending, and with it the database's driver
        const auto saved = std::make_shared<std::latch>(1);
        const auto signal = [saved] {
            saved->count_down();
            return true;
        };
        Queries::ask(this, signal, [](bool) {}, [](const QString&) {});
        saved->wait();
    }
}

void CommentBox::showCommentOf(PatientKey patient, const std::string& stored) {
    if (m_archive && m_archive->databasePlace() == m_session.store()->databasePlace() && m_patient == patient) {
        return;
    }
    save();
    m_archive = *m_session.store();
    m_patient = patient;
    m_stored = QString::fromStdString(stored);
    ++m_turn;
    setPlainText(m_stored);
    reload();
}

void CommentBox::focusOutEvent(QFocusEvent* event) {
    save();
    QPlainTextEdit::focusOutEvent(event);
}

void CommentBox::hideEvent(QHideEvent* event) {
    save();
    QPlainTextEdit::hideEvent(event);
}

void CommentBox::save() {
    m_pause.stop();
    const QString text = toPlainText();
    if (!m_archive || m_archive->isReadOnly() || text == m_stored || text.size() > longestComment) {
        return;
    }
    const QString before = std::exchange(m_stored, text);
    const auto write = [archive = *m_archive, patient = m_patient, before, text] {
        changeComment(archive, patient, before.toStdString(), text.toStdString());
        return true;
    };
    ++m_saving;
    Queries::ask(
        this, write, [this](bool) { --m_saving; },
        [this, before, turn = ++m_turn](const QString& sentence) {
            --m_saving;
            Q_EMIT m_session.failed(sentence);
            if (turn == m_turn) {
                m_stored = before;
                reload();
            }
        });
}

void CommentBox::reload() {
    if (!m_archive) {
        return;
    }
    const auto read = [archive = *m_archive, patient = m_patient] {
        return QString::fromStdString(clinicalRecordOf(archive, patient).comment);
    };
    const auto take = [this, turn = m_turn](const QString& stored) {
        if (turn == m_turn && stored != m_stored) {
            const bool wasEdited = toPlainText() != std::exchange(m_stored, stored);
            if (!wasEdited || !toPlainText().startsWith(stored)) { // or it is a save of ours whose answer was lost
                setPlainText(wasEdited ? (stored + u'\n' + toPlainText()).trimmed()
                                       : stored); // nobody's words are lost
            }
        }
    };
    Queries::ask(this, read, take, [](const QString&) {}); // the session tells of an archive that cannot be read
}

} // namespace retinacast
