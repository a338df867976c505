#include "steps/MapChooser.h"

#include "kit/Controls.h"
#include "kit/Sentences.h"

#include <QComboBox>

namespace retinacast {

QWidget* makeMapChooser(Session& session) {
    auto* slabs = named(new QComboBox, "slab", Session::tr("Slab"));
    auto* features = named(new QComboBox, "feature", Session::tr("Feature"));
    for (const Slab slab : allSlabs) {
        slabs->addItem(titleOf(slab));
    }
    for (QComboBox* list : {slabs, features}) {
        list->setToolTip(list->accessibleName());
        list->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        QObject::connect(list, &QComboBox::activated, &session, [&session, slabs, features] {
            Display display = session.display();
            display.slab = static_cast<Slab>(slabs->currentIndex());
            display.feature = static_cast<Feature>(features->currentIndex());
            session.setDisplay(display);
        });
    }
    QWidget* chooser = box(QBoxLayout::LeftToRight, {slabs, features, nullptr});
    follow(session, chooser, [&session, slabs, features] {
        const Display& display = session.display();
        if (features->count() != std::ssize(featuresOf(display.slab))) {
            features->clear();
            for (const Feature feature : featuresOf(display.slab)) {
                features->addItem(titleOf(feature));
            }
        }
        slabs->setCurrentIndex(std::to_underlying(display.slab));
        features->setCurrentIndex(std::to_underlying(display.feature));
    });
    return chooser;
}

} // namespace retinacast
