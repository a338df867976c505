#pragma once

#include "state/Navigator.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

// The screens that show the archive. Each takes its buttons from the window's actions, by their names.
namespace retinacast {

class TextTable;

/// Follows the archive while it is shown, and tells the navigator what is selected.
class ArchivePage : public QWidget {
    Q_OBJECT

public:
    /// The user has asked for this page, to start a new job on it.
    virtual void beginAnew() {}

protected:
    ArchivePage(Navigator& navigator, const QString& name);

    Navigator& navigator() const { return m_navigator; }
    Session& session() const { return m_navigator.session(); }

    const Archive& archive() const { return *session().archive(); }

    // These are called only while there is an archive.
    virtual void start() = 0; ///< on another archive
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;

private:
    void refreshIfShown();

    Navigator& m_navigator;
};

/// The patients that match a search, and the selected one's visits.
class PatientPage : public ArchivePage {
    Q_OBJECT

public:
    PatientPage(Navigator& navigator, const QWidget& window);

    void beginAnew() override;
    void showPatient(PatientKey key);

private:
    QWidget* makeDetails(const QWidget& window);
    void start() override;
    void refresh() override;
    void showDetails();
    void showRecord();

    void announce();

    QLineEdit* m_search;
    TextTable* m_patients;
    QLabel* m_count;
    QLabel* m_name;
    QLabel* m_facts;
    QLabel* m_record;
    QLabel* m_simulated;
    std::optional<PatientKey> m_detailed;
    TextTable* m_visits;
};

/// The visits in one state of review: the worst eye first, and an eye's in order of time.
class WorklistPage : public ArchivePage {
    Q_OBJECT

public:
    WorklistPage(Navigator& navigator, const QWidget& window);

    void beginAnew() override;

private:
    void start() override;
    void refresh() override;
    void announce();

    QComboBox* m_state;
    TextTable* m_visits;
};

/// Who changed what and when, newest first.
class LogPage : public ArchivePage {
    Q_OBJECT

public:
    LogPage(Navigator& navigator, const QWidget& window);

    /// Without a patient, it shows all.
    void showLogOf(std::optional<PatientKey> patient);

private:
    void start() override { showLogOf(std::nullopt); }
    void refresh() override;

    QLabel* m_scope;
    QWidget* m_showAll;
    TextTable* m_entries;
};

} // namespace retinacast
