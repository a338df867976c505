#pragma once

#include "state/LandmarkEditor.h"
#include "state/PicturesOfVisits.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QMenu;

namespace retinacast {

class LandmarkDesk;

/// Where a person checks and corrects how a picture of one visit lies on a picture of another.
class MatchDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens it for a series of the open visit's patient. At first that is laid on the picture to which a person has
    /// matched it, or else on `onto`. It deletes itself once closed.
    static void openFor(Session& session, SeriesKey series, SeriesKey onto, QWidget* parent);

private:
    MatchDialog(Session& session, QWidget* parent);

    void listPictures(Eye eye);
    void addButtons(QMenu* menu);
    void openChosen();
    bool isOneVisit() const;
    void display();

    Session& m_session;
    PicturesOfVisits m_pair;
    LandmarkEditor m_editor;
    QComboBox* m_fixed;
    QComboBox* m_moving;
    QLabel* m_problem;
    LandmarkDesk* m_desk = nullptr;
};

} // namespace retinacast
