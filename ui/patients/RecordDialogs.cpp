#include "patients/RecordDialogs.h"

#include "archive/Moving.h"
#include "import/SeriesForm.h"
#include "kit/Controls.h"
#include "kit/FormDialog.h"
#include "kit/PatientChooser.h"
#include "kit/RecordText.h"
#include "kit/Sentences.h"
#include "state/Lanes.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QLineEdit>

namespace retinacast {
namespace {

struct Records {
    Q_DECLARE_TR_FUNCTIONS(Records)
};

FormDialog* dialogAbout(const VisitRecord& visit, const QString& name, const QString& title, const QString& confirmText,
                        QWidget* window) {
    auto* dialog = new FormDialog(name, title, confirmText, window);
    dialog->addText(patientText(visit.patient) + u'\n' + visitTitle(visit), "heading");
    return dialog;
}

void addSeries(QComboBox* list, const SeriesRecord& series) {
    list->addItem(seriesText(series), QVariant::fromValue<qint64>(std::to_underlying(series.key)));
}

std::optional<SeriesKey> chosenSeries(const QComboBox* list) {
    const QVariant key = list->currentData();
    return key.isValid() ? std::optional(SeriesKey{key.toLongLong()}) : std::nullopt;
}

/// Offers the visit's series of these kinds, with `present` selected.
QComboBox* seriesList(const VisitRecord& visit, const QList<Modality>& kinds, std::optional<SeriesKey> present) {
    auto* list = new QComboBox;
    if (!present) {
        list->addItem(Records::tr("None"));
    }
    for (const SeriesRecord& series : visit.series) {
        if (kinds.contains(series.modality)) {
            addSeries(list, series);
            list->setCurrentIndex(series.key == present ? list->count() - 1 : list->currentIndex());
        }
    }
    return list;
}

std::shared_ptr<Pick> addScaleForm(FormDialog* dialog, const SeriesRecord* record) {
    Series series;
    series.kind = record->isScan() ? SeriesKind::Oct : SeriesKind::Fundus;
    series.pattern = record->pattern;
    series.bscans = record->bscans;
    series.rows = record->rows;
    series.columns = record->columns;
    series.spacing = record->spacing;
    series.pixelSize = record->pixelSize;
    series.scaleSource = record->scaleSource;
    const auto pick = std::make_shared<Pick>(series);
    auto* form = new ScaleForm({pick});
    QObject::connect(form, &ScaleForm::changed, dialog, &FormDialog::recheck);
    dialog->addText(record->isScan() ? Records::tr("The scan") : Records::tr("The FAF picture"), "heading");
    dialog->addField(form);
    return pick;
}

} // namespace

void askToCorrectPatient(Navigator& navigator, const PatientRecord& before, QWidget* window) {
    const Archive archive = *navigator.session().archive();
    auto* dialog = new FormDialog("patientDialog", Records::tr("Correct the Patient"), Records::tr("Save"), window);
    auto* form = new PatientForm(archive, before.patient, before.key);
    dialog->addField(form);
    dialog->addText(Records::tr("This holds for all the patient's visits. The original files stay as they are."),
                    "note");
    QObject::connect(form, &PatientForm::changed, dialog, &FormDialog::recheck);
    dialog->ask([=] { return form->problem(); },
                [=, &navigator] {
                    navigator.leave([=, &navigator, after = form->patient()] {
                        const auto rename = [=] {
                            archive.rename(before.key, before.patient, after);
                            return before.key;
                        };
                        navigator.session().query(&navigator, rename,
                                                  std::bind_front(&Navigator::showPatient, &navigator));
                    });
                });
}

void askToDeletePatient(Navigator& navigator, const PatientRecord& record, QWidget* window) {
    Session& session = navigator.session();
    const Archive archive = *session.archive();
    auto* dialog = new FormDialog("deleteDialog", Records::tr("Delete the Patient"), Records::tr("Delete"), window);
    dialog->addText(patientText(record.patient), "figure", "doomedPatient");
    dialog->addText(Records::tr(
        "This removes the patient from the archive, with their clinical record and every scan, picture, correction "
        "and approval. The log keeps only who acted, and when. It cannot be undone. Backups are not changed."));
    auto* sure = named(
        new QCheckBox(Records::tr("Delete this patient for good (days with visits: %L1)").arg(record.visits)), "sure");
    dialog->addField(sure);
    QObject::connect(sure, &QCheckBox::toggled, dialog, &FormDialog::recheck);
    const auto remove = [archive, key = record.key, &session] {
        session.jobs().start(
            lanes::deleting, Records::tr("Deleting the patient…"),
            [=](const Progress&) {
                archive.deletePatient(key);
                return key;
            },
            [&session](PatientKey) {
                session.noticeArchiveChanges();
                Q_EMIT session.noted(Records::tr("The patient was deleted."));
            });
    };
    dialog->ask([sure] { return sure->isChecked() ? QString() : Records::tr("Tick the box if you are sure."); },
                [remove, &navigator] { navigator.leave(remove); });
}

void askToMove(Navigator& navigator, const PatientRecord& patient, const VisitRecord& visit, QWidget* window) {
    FormDialog* dialog = dialogAbout(visit, "moveDialog", Records::tr("Move to Another Patient, Eye or Date"),
                                     Records::tr("Move"), window);
    auto* what = named(new QComboBox, "whatToMove");
    what->addItem(Records::tr("The whole visit"));
    for (const SeriesRecord& series : visit.series) {
        addSeries(what, series);
    }
    QComboBox* eye = eyeList(visit.eye);
    auto* chooser = new PatientChooser(*navigator.session().archive(), {patient}, {});
    chooser->select(visit.patientKey);
    dialog->addField(Records::tr("Move"), what);
    dialog->addField(Records::tr("To the eye"), eye);
    QLineEdit* date = dialog->addLine("date", Records::tr("To the date"), typedDateOf(visit.date));
    date->setPlaceholderText(Records::tr("Year-month-day, if known"));
    dialog->addField(chooser);
    QObject::connect(eye, &QComboBox::currentIndexChanged, dialog, &FormDialog::recheck);
    QObject::connect(chooser, &PatientChooser::changed, dialog, &FormDialog::recheck);

    const auto place = [=] {
        return Place{chooser->knownPatient().value_or(PatientKey()), static_cast<Eye>(eye->currentIndex()),
                     visitDateIn(date->text())};
    };
    const auto problem = [=] {
        if (QString wrong = visitDateProblem(date->text()); !wrong.isEmpty()) {
            return wrong;
        }
        const Place to = place();
        const bool stays = to.patient == visit.patientKey && to.eye == visit.eye && to.date == visit.date;
        return stays ? Records::tr("Change the eye, the date or the patient.") : chooser->problem();
    };
    dialog->ask(problem, [=, &navigator] {
        const std::optional<Patient> added = chooser->knownPatient() ? std::nullopt : std::optional(chooser->patient());
        navigator.change(
            visit, [added, to = place(), series = chosenSeries(what)](const Archive& archive, const VisitRecord& seen) {
                if (added) {
                    return moveToNewPatient(archive, seen, series, *added, to);
                }
                return series ? archive.move(seen, *series, to) : archive.move(seen, to);
            });
    });
}

void askForSeries(Navigator& navigator, const VisitRecord& visit, QWidget* window) {
    FormDialog* dialog =
        dialogAbout(visit, "seriesDialog", Records::tr("Choose Series"), Records::tr("Use These"), window);
    QComboBox* scan = named(seriesList(visit, {Modality::Oct}, visit.scan), "chosenScan");
    QComboBox* faf = named(seriesList(visit, {Modality::Faf, Modality::Unknown}, visit.faf), "chosenFaf");
    dialog->addField(Records::tr("Scan"), scan);
    dialog->addField(Records::tr("FAF picture"), faf);
    dialog->addText(Records::tr("One scan and one FAF picture of a visit are analysed. Work on the others is kept. "
                                "Choose a picture only if it is blue autofluorescence."),
                    "note");
    dialog->ask({}, [=, &navigator] {
        navigator.change(visit, [wanted = std::array{chosenSeries(scan), chosenSeries(faf)}](const Archive& archive,
                                                                                             VisitRecord seen) {
            for (const std::optional<SeriesKey>& series : wanted) {
                if (series && series != seen.scan && series != seen.faf) {
                    archive.choose(seen, *series);
                    seen = archive.visit(seen.key);
                }
            }
            return seen.key;
        });
    });
}

void askForScale(Navigator& navigator, QWidget* window) {
    Session& session = navigator.session();
    const VisitRecord visit = *session.visit();
    FormDialog* dialog = dialogAbout(visit, "scaleDialog", Records::tr("Give the Scale"), Records::tr("Save"), window);
    std::vector records{visit.find(visit.scan), visit.find(visit.faf)};
    std::erase(records, nullptr);
    const auto lacksDeviceScale = [](const SeriesRecord* record) { return record->scaleSource != ScaleSource::Device; };
    std::ranges::stable_partition(records, lacksDeviceScale); // what is most likely wanted comes first
    Picks picks;
    std::ranges::transform(records, std::back_inserter(picks), std::bind_front(addScaleForm, dialog));
    if (std::ranges::any_of(records, lacksDeviceScale)) {
        dialog->addText(Records::tr("A Spectralis field assumes an average eye, so areas from it are estimates."),
                        "note");
    }
    QObject::connect(&session, &Session::opened, dialog, &QDialog::reject);
    const auto problem = [picks] {
        for (const std::shared_ptr<Pick>& pick : picks) {
            if (!scaleProblemOf(*pick).isEmpty()) {
                return scaleProblemOf(*pick);
            }
        }
        return QString();
    };
    dialog->ask(problem, [=, &navigator, &session] {
        const auto pickOf = [&](SeriesKind kind) {
            const auto found = std::ranges::find(picks, kind, &Pick::role);
            return found != picks.end() ? **found : Pick();
        };
        session.attempt([&] {
            if (const Pick scan = pickOf(SeriesKind::Oct); scan.options.spacing) {
                session.jobs().cancel(lanes::analysis);
                session.edit(
                    [scan](const Analysis& now) { return now.withSpacing(*scan.options.spacing, scan.scaleSource()); });
            }
            navigator.change(visit,
                             [faf = pickOf(SeriesKind::Fundus)](const Archive& archive, const VisitRecord& seen) {
                                 if (const std::optional<double> um = faf.options.pixelUm) {
                                     archive.setPixelSize(seen, seen.faf.value(), {*um, *um}, faf.scaleSource());
                                 }
                                 return seen.key;
                             });
        });
    });
}

} // namespace retinacast
