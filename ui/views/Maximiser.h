#pragma once

#include <functional>
#include <vector>

class QSplitter;
class QWidget;

namespace retinacast {

/// Gives one view the room of the other visible views of its window. Tools and figures stay. The others are shrunk and
/// not hidden, so that they keep up with the session and their owners' own showing and hiding still holds.
class Maximiser {
public:
    explicit Maximiser(QWidget* view);

    void restore();

private:
    void collapseBeside(QSplitter* splitter, const QWidget* kept);
    void shrink(QWidget* widget);

    std::vector<std::function<void()>> m_restorers;
};

} // namespace retinacast
