#include "pacs/SearchDialog.h"

#include "kit/Controls.h"
#include "kit/RecordText.h"
#include "kit/Sentences.h"
#include "pacs/ServerDialog.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace retinacast {
namespace {

class PacsSearchDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PacsSearchDialog)

public:
    PacsSearchDialog(Session& session, PacsServer server, QWidget* window)
        : QDialog(window), m_session(session), m_server(std::move(server)),
          m_list(named(new QTreeWidget, "pacsStudies", tr("Studies that were found"))),
          m_status(plainLabel({}, "", "pacsStatus")), m_search(named(new QPushButton(tr("Search")), "searchPacs")) {
        setObjectName("pacsSearchDialog");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Fetch from %1").arg(QString::fromStdString(m_server.title)));
        auto* fields = new QGridLayout;
        m_id = addLine(fields, 0, "pacsPatientId", tr("Patient ID"));
        m_name = addLine(fields, 1, "pacsName", tr("Name"));
        m_from = addLine(fields, 2, "pacsFrom", tr("First day"));
        m_to = addLine(fields, 3, "pacsTo", tr("Last day"));
        for (QLineEdit* day : {m_from, m_to}) {
            day->setPlaceholderText(tr("YYYY-MM-DD"));
        }
        fields->addWidget(m_search, 1, 4);
        m_list->setHeaderLabels({tr("Patient ID"), tr("Name"), tr("Born"), tr("Date"), tr("Kind"), tr("Description")});
        m_list->setRootIsDecorated(false);
        m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        m_fetch = named(buttons->addButton(QString(), QDialogButtonBox::AcceptRole), "fetchStudies");
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(fields);
        layout->addWidget(m_list, 1);
        layout->addWidget(m_status);
        layout->addWidget(buttons);
        resize(56 * fontMetrics().height(), 30 * fontMetrics().height());

        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_search, &QPushButton::clicked, this, [this] { search(); });
        connect(m_list, &QTreeWidget::itemSelectionChanged, this, [this] { showChoice(); });
        connect(m_list, &QTreeWidget::itemDoubleClicked, m_fetch, &QPushButton::click);
        showChoice();
        m_id->setFocus();
    }

    std::vector<PacsStudy> chosen() const {
        std::vector<PacsStudy> studies;
        for (QTreeWidgetItem* row : m_list->selectedItems()) {
            studies.push_back(m_found.at(static_cast<std::size_t>(m_list->indexOfTopLevelItem(row))));
        }
        return studies;
    }

private:
    QLineEdit* addLine(QGridLayout* fields, int column, const QString& name, const QString& label) {
        auto* line = named(new QLineEdit, name, label);
        fields->addWidget(plainLabel(label), 0, column);
        fields->addWidget(line, 1, column);
        connect(line, &QLineEdit::textEdited, m_list, &QTreeWidget::clearSelection); // so that Return searches
        return line;
    }

    void search() {
        const QString id = m_id->text().trimmed();
        const PacsSearch wanted{id.isEmpty() ? std::nullopt : std::optional(id.toStdString()),
                                m_name->text().toStdString(), visitDateIn(m_from->text()), visitDateIn(m_to->text())};
        QString problem = visitDateProblem(m_from->text());
        problem = problem.isEmpty() ? visitDateProblem(m_to->text()) : problem;
        if (!problem.isEmpty() || wanted.isEmpty()) {
            m_status->setText(problem.isEmpty() ? tr("Give an identifier, a name or a day.") : problem);
            return;
        }
        take({});
        const auto work = [this, server = m_server, wanted](const Progress& progress) {
            return [this, found = findStudies(server, wanted, progress)] { take(found); };
        };
        askPacsFrom(this, m_session, work, [this](const QString& why) { m_status->setText(why); });
        m_status->setText(tr("Asking the PACS…"));
    }

    void take(const std::vector<PacsStudy>& found) {
        m_list->clear();
        m_found = found;
        for (const PacsStudy& study : found) {
            const auto text = [](const std::string& value) { return QString::fromStdString(value); };
            m_list->addTopLevelItem(
                new QTreeWidgetItem({text(study.patient.id), nameText(study.patient), dayText(study.patient.birthDate),
                                     dayText(study.date), text(study.modalities), text(study.description)}));
        }
        for (int column = 0; column < m_list->columnCount(); ++column) {
            m_list->resizeColumnToContents(column);
        }
        m_status->setText(found.empty() ? tr("No study matches.") : tr("Studies found: %L1.").arg(found.size()));
        if (!found.empty() && found.front().patient.id == found.back().patient.id) {
            m_list->selectAll();
        }
    }

    void showChoice() {
        const auto count = static_cast<int>(m_list->selectedItems().size());
        m_fetch->setText(count == 1 ? tr("Fetch the Study") : tr("Fetch the Studies"));
        m_fetch->setEnabled(count > 0);
        (count > 0 ? m_fetch : m_search)->setDefault(true);
    }

    Session& m_session;
    PacsServer m_server;
    std::vector<PacsStudy> m_found;
    QTreeWidget* m_list;
    QLabel* m_status;
    QPushButton* m_search;
    QPushButton* m_fetch = nullptr;
    QLineEdit* m_id = nullptr;
    QLineEdit* m_name = nullptr;
    QLineEdit* m_from = nullptr;
    QLineEdit* m_to = nullptr;
};

} // namespace

void askForStudies(Session& session, QWidget* window, const PacsServer& server,
                   std::function<void(const std::vector<PacsStudy>&)> chosen) {
    auto* dialog = new PacsSearchDialog(session, server, window);
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [dialog, chosen = std::move(chosen)] { chosen(dialog->chosen()); });
    dialog->open();
}

} // namespace retinacast
