#pragma once

#include "state/Session.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;
class QTextEdit;

namespace retinacast {

/// Shows the cards of the forecast models in use, and puts others in their place.
class ModelDialog : public QDialog {
    Q_OBJECT

public:
    ModelDialog(Session& session, QWidget* parent);

Q_SIGNALS:
    void loadingChanged();

private:
    /// Loads the models, and only if that works makes them the session's. No files stand for the bundled ones.
    void load(const std::vector<std::filesystem::path>& files, bool copying = false);
    void showCards(std::vector<ModelCard> cards);
    void showCard(int row);

    Session& m_session;
    std::vector<ModelCard> m_cards;
    QLabel* m_origin;
    QListWidget* m_list;
    QLabel* m_summary;
    QTextEdit* m_card;
    QLabel* m_problem;
    QPushButton* m_bundled;
    Jobs m_jobs;
};

/// The ensembles that the user last chose, which are kept from one start to the next; none for the bundled ones.
std::vector<std::filesystem::path> rememberedEnsembles();

/// Copies of these models among the user's application data, which outlast the stick or the folder that they came
/// from. Throws InputError.
std::vector<std::filesystem::path> imported(const std::vector<std::filesystem::path>& files);

/// Makes these the session's ensembles, and remembers them.
void useEnsembles(Session& session, const std::vector<std::filesystem::path>& files);

} // namespace retinacast
