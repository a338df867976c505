#include "layers/DoubtfulBScans.h"

#include "steps/DoubtSheet.h"
#include "views/BScanView.h"

namespace retinacast {

void leadThroughDoubtfulBScans(QWidget* step, BScanView& view) {
    Session& session = view.session();
    const auto unseen = [&session] {
        std::vector<DoubtSheet::Tile> tiles;
        for (const int bscan : Doubts::of(session).unseenBScans()) {
            const auto show = [&session, bscan](ImageView& tile) {
                showBScanIn(tile, *session.scan(), *session.segmentation(), bscan);
                Doubts::of(session).noteSeen(bscan);
            };
            tiles.push_back({show, [&session, bscan] { session.setCursor({session.cursor().x, 1.0 * bscan}); }});
        }
        return tiles;
    };
    auto* sheet =
        new DoubtSheet(session, Part::Lines, step, DoubtSheet::tr("Doubtful B-scans: %1 here, %2 to come"), unseen);
    const auto look = [&session, &view, sheet] {
        if (view.isVisible() && !view.size().isEmpty() && sheet->isHidden() && session.display().overlays) {
            Doubts::of(session).noteSeen(session.bscan());
        }
    };
    // Queued, since a B-scan that the cursor only passes is not drawn.
    follow(session, &view, [] {}, [&view, look] { QMetaObject::invokeMethod(&view, look, Qt::QueuedConnection); });
}

} // namespace retinacast
