#pragma once

#include "patients/Pages.h"

class QTreeView;

namespace retinacast {

class CoursePlot;
class EyeModel;
class EyeSource;
struct EyeRow;

/// All eyes in one table, with their courses.
class CohortPage : public ArchivePage {
    Q_OBJECT

public:
    explicit CohortPage(Navigator& navigator);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeBar();
    void setUpTable();
    void start() override;
    void refresh() override;
    void showTable();
    void showRows();
    void showCounts();
    void fitColumns();
    void choose(const EyeRow* row);
    void showChosen();
    void openChosen();
    const EyeRow* chosen() const;

    EyeSource* m_source;
    EyeModel* m_model;
    QLineEdit* m_search;
    QComboBox* m_criteria;
    QComboBox* m_verdicts;
    QTreeView* m_table;
    CoursePlot* m_plot;
    QLabel* m_counts;
    QLabel* m_rules;
    QLabel* m_details;
    QList<QWidget*> m_forCriteria;
    QList<QWidget*> m_forRows;
    QString m_wantedCriteria; ///< by name
    std::optional<std::pair<PatientKey, Eye>> m_wantedEye;
};

} // namespace retinacast
