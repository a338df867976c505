#pragma once

#include "registration/Registration.h"

#include <QObject>

namespace retinacast {

/// Which picture of a pair.
using Side = Point Landmark::*;

inline Side otherSide(Side side) {
    return side == &Landmark::fixed ? &Landmark::moving : &Landmark::fixed;
}

/// Two pictures whose registration a LandmarkEditor corrects, and the place where its landmarks are kept.
class PicturePair : public QObject {
    Q_OBJECT

public:
    /// In the pictures' pixels. Null while there is nothing to correct; all the rest needs it.
    virtual std::shared_ptr<const Registration> registration() const = 0;

    virtual const Picture& picture(Side side) const = 0;
    virtual std::shared_ptr<const Vessels> vessels(Side side) const = 0;

    /// The same for as long as the picture is.
    virtual std::shared_ptr<const void> identity(Side side) const = 0;

    /// One step of the history, with a title as in "Undo …". Nudges of one title merge.
    virtual void commit(const QString& title, std::vector<Landmark> landmarks, bool isNudge) = 0;

Q_SIGNALS:
    void changed(); ///< also emitted when nothing has
};

} // namespace retinacast
