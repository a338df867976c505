#include "pacs/ReportSending.h"

#include "kit/FormDialog.h"
#include "kit/RecordText.h"
#include "kit/Sentences.h"
#include "pacs/ServerDialog.h"
#include "state/Lanes.h"
#include "tasks/Send.h"

#include <QCoreApplication>

namespace retinacast {
namespace {

/// Cheap to copy, so that each dialog and job can hold one.
struct ReportSender {
    Q_DECLARE_TR_FUNCTIONS(ReportSender)

public:
    Session* session;
    QWidget* window;
    Archive archive;
    HistoryLoader::Shared history;
    PatientReportOptions options;

    void findStudy(const PacsServer& server) const {
        session->jobs().start(
            lanes::sending, tr("Looking for the patient's study…"),
            [server, patient = history->patient.patient](const Progress& progress) {
                return studyForReport(server, patient, {}, progress);
            },
            std::bind_front(&ReportSender::confirm, *this, server));
    }

    void confirm(const PacsServer& server, const PacsStudy& study) const {
        auto* dialog = new FormDialog("sendDialog", tr("Send to the PACS"), tr("Send"), window);
        dialog->addText(patientText(history->patient.patient), "heading");
        dialog->addText(tr("The report and its measurements go to %1, into the study of %2. They cannot be taken back "
                           "from here.")
                            .arg(QString::fromStdString(server.address()), dayText(study.date)),
                        "", "sendTarget");
        for (const Message& caution : cautionsOnSending(*history, study)) {
            dialog->addText(translated(caution), "caution", "sendCaution");
        }
        dialog->ask({}, [*this, server, study] {
            HistoryLoader::of(*session).ifUpToDate(history, [*this, server, study] { send(server, study); });
        });
    }

    void send(const PacsServer& server, const PacsStudy& study) const {
        session->jobs().start(
            lanes::sending, tr("Sending the report…"),
            [*this, server, study](const Progress& progress) {
                return sendReport(server, study, archive, history, options, progress);
            },
            [*this](const Message& outcome) { Q_EMIT session->noted(translated(outcome)); });
    }
};

} // namespace

void askToSendReport(Session& session, QWidget* window, const HistoryLoader::Shared& history,
                     const PatientReportOptions& options) {
    if (session.jobs().isRunning(lanes::sending)) {
        Q_EMIT session.warned({ReportSender::tr("A report is being sent. Wait for it, and then send this one.")});
        return;
    }
    session.attempt([&] {
        requireSendable(*session.store(), options);
        withPacs(session, window,
                 std::bind_front(&ReportSender::findStudy,
                                 ReportSender{&session, window, *session.store(), history, options}));
    });
}

} // namespace retinacast
