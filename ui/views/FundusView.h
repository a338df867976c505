#pragma once

#include "views/SessionView.h"

namespace retinacast {

/// The FAF picture, or the localizer with the scan's outline and the current B-scan. When the preferred one is absent
/// it shows the other; the title says which.
class FundusView : public SessionView {
    Q_OBJECT

public:
    enum class Picture { Localizer, Faf };

    FundusView(Session& session, Picture preferred);

    std::optional<Point> toScan(Point inPicture) const override;

private:
    void refresh(bool newScan) override;
    void showCursor() override;
    void showValueAt(std::optional<Point> place);
    const Fundus* fundus() const;
    bool showsLocalizer() const;
    std::optional<Affine> fafToScan() const;

    Picture m_preferred;
    std::weak_ptr<const void> m_shown; ///< the FAF, or the scan of the localizer
};

/// Those of the analysis's FAF, which it must have.
Captions captionsOfFaf(const Analysis& analysis);

} // namespace retinacast
