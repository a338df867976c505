#include "training/ModelDialog.h"

#include "archive/Sha256.h"
#include "base/WholeFile.h"
#include "export/ResultFiles.h"
#include "kit/Controls.h"
#include "kit/FileDialogs.h"
#include "kit/Sentences.h"
#include "training/CardPage.h"

#include <QDialogButtonBox>
#include <QFile>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QTextEdit>

#include <ostream>

namespace retinacast {
namespace {

constexpr const char* ensemblesKey = "models/ensembles";

QStringList textsOf(const Paths& files) {
    QStringList texts;
    std::ranges::transform(files, std::back_inserter(texts), textOf);
    return texts;
}

/// Of the models with the lesion member and of those without.
std::vector<ModelCard> cardsOf(const Models& models) {
    std::vector<ModelCard> cards;
    for (const bool hasLesion : {false, true}) {
        for (const Forecaster& model : models.forecasters(hasLesion)) {
            if (!std::ranges::contains(cards, model.card().json, &ModelCard::json)) {
                cards.push_back(model.card());
            }
        }
    }
    return cards;
}

} // namespace

Paths rememberedEnsembles() {
    Paths files;
    std::ranges::transform(QSettings().value(ensemblesKey).toStringList(), std::back_inserter(files), pathOf);
    return files;
}

Paths imported(const Paths& files) {
    Paths copies;
    for (const std::filesystem::path& file : files) {
        QFile source(file);
        if (!source.open(QIODevice::ReadOnly)) {
            throw InputError(file, Message("cannot be read."));
        }
        const QByteArray bytes = source.readAll();
        // By content, so that two models of one name stay apart.
        const std::string digest = Sha256().add(bytes).finish().substr(0, 12);
        const std::filesystem::path folder =
            pathOf(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)) / "models" / digest;
        makeFolder(folder);
        streamWhole(copies.emplace_back(folder / file.filename()),
                    [&](std::ostream& stream) { stream.write(bytes.constData(), bytes.size()); });
    }
    return copies;
}

void useEnsembles(Session& session, const Paths& files) {
    QSettings().setValue(ensemblesKey, textsOf(files));
    ModelChoice choice = session.modelChoice();
    choice.ensembles = files;
    session.setModels(std::move(choice));
}

ModelDialog::ModelDialog(Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_origin(plainLabel({}, "note", "origin")),
      m_list(named(new QListWidget, "modelList", tr("Models in use"))), m_summary(plainLabel({}, "", "summary")),
      m_card(named(new QTextEdit, "card", tr("The model's card"))), m_problem(plainLabel({}, "caution", "problem")),
      m_bundled(named(new QPushButton(tr("Use the Bundled Models")), "useBundled")) {
    setObjectName("modelDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Forecast Models"));
    m_list->setFixedHeight(fontMetrics().height() * 6);
    m_card->setReadOnly(true);
    m_card->setTabChangesFocus(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* other =
        named(buttons->addButton(tr("Import Other Models…"), QDialogButtonBox::ActionRole), "useOther");
    buttons->addButton(m_bundled, QDialogButtonBox::ActionRole);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_origin, m_list, m_summary, plainLabel(m_card->accessibleName(), "heading"),
                                         m_card, m_problem, buttons}) {
        layout->addWidget(widget);
    }
    resize(780, 660);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_bundled, &QPushButton::clicked, this, [this] { load({}); });
    connect(other, &QPushButton::clicked, this, [this] {
        chooseToRead(this, tr("Choose One Model for Each Horizon"), Choosing::Files, tr("Models (*.safetensors)"),
                     [this](const Paths& files) { load(files, true); });
    });
    connect(m_list, &QListWidget::currentRowChanged, this, &ModelDialog::showCard);
    connect(&m_jobs, &Jobs::failed, this, [this](const QString& sentence) { setTextOrHide(m_problem, sentence); });
    connect(&m_jobs, &Jobs::changed, this, &ModelDialog::loadingChanged);
    load(session.modelChoice().ensembles);
}

void ModelDialog::load(const Paths& files, bool copying) {
    setTextOrHide(m_problem, {});
    m_jobs.start(
        "cards", {},
        [files, copying](const Progress&) {
            std::vector<ModelCard> cards = cardsOf(Models(Device::Cpu, files));
            return std::pair(copying ? imported(files) : files, std::move(cards));
        },
        [this](std::pair<Paths, std::vector<ModelCard>> loaded) {
            if (loaded.first != m_session.modelChoice().ensembles) {
                useEnsembles(m_session, loaded.first);
            }
            showCards(std::move(loaded.second));
        });
}

void ModelDialog::showCards(std::vector<ModelCard> cards) {
    m_list->clear();
    m_cards = std::move(cards);
    for (const ModelCard& card : m_cards) {
        const QString pattern = card.hasLesionMember() ? tr("%1 months, from the %2 slab and the FAF lesion")
                                                       : tr("%1 months, from the %2 slab");
        m_list->addItem(pattern.arg(card.months).arg(titleOf(card.slab)));
    }
    m_list->setCurrentRow(0);
    const ModelChoice& choice = m_session.modelChoice();
    m_bundled->setEnabled(!choice.ensembles.empty());
    const QString origin = choice.ensembles.empty()
                               ? tr("These are the bundled models.")
                               : tr("These models are from %1.").arg(textsOf(choice.ensembles).join(", "));
    m_origin->setText(origin + ' ' + tr("They run on: %1.").arg(QString::fromStdString(nameOf(choice.device))));
}

void ModelDialog::showCard(int row) {
    if (row < 0) {
        return;
    }
    const ModelCard& card = m_cards.at(static_cast<std::size_t>(row));
    QStringList members;
    for (const MemberCard& member : card.members) {
        members << titleOfMember(member.name);
    }
    m_summary->setText(provenanceText(card) + '\n' +
                       tr("Members, of width %1: %2.").arg(card.width).arg(members.join(", ")));
    writeCardPage(*m_card->document(), card);
    m_card->moveCursor(QTextCursor::Start);
}

} // namespace retinacast
