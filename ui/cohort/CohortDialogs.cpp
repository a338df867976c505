#include "cohort/CohortDialogs.h"

#include "cohort/EyeExport.h"
#include "kit/Controls.h"
#include "kit/FileDialogs.h"
#include "kit/FormDialog.h"
#include "kit/Sentences.h"
#include "report/ExportDialog.h"
#include "state/Lanes.h"
#include "state/Session.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDate>
#include <QLineEdit>

namespace retinacast {
namespace {

struct CohortDialogs {
    Q_DECLARE_TR_FUNCTIONS(CohortDialogs)
};

/// One limit of one criterion. What is left as it was shown keeps all its decimals.
struct LimitField {
    Criterion criterion;
    std::optional<double> EntryLimits::* side;
    std::optional<double> before;
    QLineEdit* edit = new QLineEdit(shown());

    QString shown() const {
        const QString unit = criterion == Criterion::Acuity ? QStringLiteral(" logMAR") : QString();
        return before ? QString::number(*before) + unit : QString();
    }

    std::optional<double> value() const {
        return edit->text() == shown() ? before : limitIn(criterion, edit->text().toStdString());
    }
};

std::vector<LimitField> addLimitFields(FormDialog& dialog, std::map<Criterion, EntryLimits> limits) {
    std::vector<LimitField> fields;
    for (const Criterion criterion : allCriteria) {
        const bool isAcuity = criterion == Criterion::Acuity;
        const QString title = isAcuity ? CohortDialogs::tr("Acuity") : translated(titleOf(criterion));
        const QString name = QString::fromUtf8(nameOf(criterion));
        const auto add = [&](std::optional<double> EntryLimits::* side, const QString& prefix, const QString& hint) {
            fields.push_back({criterion, side, limits[criterion].*side});
            QLineEdit* edit = named(fields.back().edit, prefix + name, title + u' ' + hint);
            edit->setPlaceholderText(hint);
            QObject::connect(edit, &QLineEdit::textChanged, &dialog, &FormDialog::recheck);
            return edit;
        };
        QLineEdit* least =
            add(&EntryLimits::least, "least-", isAcuity ? CohortDialogs::tr("at best") : CohortDialogs::tr("at least"));
        QLineEdit* most = add(&EntryLimits::most, "most-",
                              isAcuity ? CohortDialogs::tr("at worst, such as 20/200") : CohortDialogs::tr("at most"));
        dialog.addField(title, box(QBoxLayout::LeftToRight, {least, new QLabel(CohortDialogs::tr("to")), most}));
    }
    return fields;
}

void saveCriteria(
    Session& session, const std::optional<EntryCriteria>& before, const std::optional<EntryCriteria>& after,
    const Archive& archive, QWidget* page, const std::function<void()>& then = [] {}) {
    session.query(
        page,
        [=] {
            changeCriteria(archive, before, after);
            return true;
        },
        [&session, then](bool) {
            then();
            session.noticeArchiveChanges();
        });
}

} // namespace

void askForCriteria(Session& session, const std::optional<EntryCriteria>& before, const ShownEyes& eyes, QWidget* page,
                    const std::function<void(const std::string&)>& saved) {
    auto* dialog =
        new FormDialog("criteriaDialog", CohortDialogs::tr("Entry Criteria"), CohortDialogs::tr("Save"), page);
    const EntryCriteria first = before.value_or(EntryCriteria{{}, QDate::currentDate().toStdSysDays(), {}});
    QLineEdit* name =
        dialog->addLine("criteriaName", CohortDialogs::tr("Name of the trial"), QString::fromStdString(first.name));
    QLineEdit* date =
        dialog->addLine("criteriaDate", CohortDialogs::tr("Date of the protocol"), typedDateOf(first.date));
    const std::vector<LimitField> fields = addLimitFields(*dialog, first.limits);
    dialog->addText(CohortDialogs::tr("A limit itself is allowed. An empty field sets none."), "note");
    const auto typed = [=] {
        const QDate day = QDate::fromString(date->text().trimmed(), QStringLiteral("yyyy-M-d")); // it may be planned
        EntryCriteria criteria{name->text().toStdString(), std::chrono::year(day.year()) / day.month() / day.day(), {}};
        for (const LimitField& field : fields) {
            criteria.limits[field.criterion].*field.side = field.value();
        }
        return checked(criteria);
    };
    const auto problem = [=, table = eyes.table] {
        const std::string wanted = typed().name;
        const bool isTaken =
            wanted != first.name && std::ranges::contains(table->criteria, wanted, &EntryCriteria::name);
        return isTaken ? translated(Message("Other criteria have the name %1.", wanted)) : QString();
    };
    dialog->ask(problem, [=, &session, archive = *session.archive()] {
        saveCriteria(session, before, typed(), archive, page, std::bind_front(saved, typed().name));
    });
}

void askToRemoveCriteria(Session& session, const EntryCriteria& criteria, QWidget* page) {
    auto* dialog =
        new FormDialog("removeCriteriaDialog", CohortDialogs::tr("Entry Criteria"), CohortDialogs::tr("Remove"), page);
    dialog->addText(CohortDialogs::tr("Remove these criteria for everyone? The log keeps what they were."));
    dialog->addText(translated(wordsOn(criteria)), "note");
    dialog->ask({},
                [=, &session, archive = *session.archive()] { saveCriteria(session, criteria, {}, archive, page); });
}

void askToExportEyes(Session& session, const ShownEyes& eyes, QWidget* page) {
    auto* dialog = new FormDialog("exportEyesDialog", CohortDialogs::tr("Export the Table"),
                                  CohortDialogs::tr("Export to Folder…"), page);
    dialog->addText(CohortDialogs::tr("The eyes that are shown (%L1) are written to eyes.csv.").arg(eyes.rows.size()));
    if (!std::ranges::all_of(eyes.rows, [](const EyeRow* row) { return row->figures.has_value(); })) {
        dialog->addText(CohortDialogs::tr("Some are out of date, and will have no figures."), "caution");
    }
    auto* deidentified =
        named(new QCheckBox(CohortDialogs::tr("&Without names, identifiers and calendar dates")), "exportDeidentified");
    dialog->addField(deidentified);
    const auto write = [&session, eyes, archive = *session.archive()](bool isCoded, const Paths& folders) {
        session.jobs().start(
            lanes::report + "Eyes", CohortDialogs::tr("Exporting the table…"),
            [=](const Progress&) {
                const std::filesystem::path folder = newExportFolderIn(folders.front());
                exportEyes(archive, eyes.rows, eyes.judged(), isCoded, folder);
                return folder;
            },
            [&session](const std::filesystem::path& folder) {
                Q_EMIT session.noted(CohortDialogs::tr("The export is in %1").arg(textOf(folder)));
            });
    };
    dialog->ask({}, [=] {
        chooseToRead(page->window(), CohortDialogs::tr("Export to Folder"), Choosing::Folder, {},
                     std::bind_front(write, deidentified->isChecked()));
    });
}

} // namespace retinacast
