#pragma once

#include "archive/Archive.h"

#include <QString>

class QWidget;

namespace retinacast {

/// Asks for a server, a name and a password until they open an archive, or the user gives up. `known` fills in the
/// first two if it is a server's address, and `why` says what went wrong with it.
void askToSignIn(QWidget* window, const std::filesystem::path& known, const QString& why,
                 const std::function<void(const Archive&)>& opened);

} // namespace retinacast
