#pragma once

#include "pacs/Server.h"
#include "state/Session.h"

class QDialog;

namespace retinacast {

using WithPacs = std::function<void(const PacsServer&)>;

/// Lets the user set up and test the PACS, which is remembered on this computer. `saved` follows if they save it.
void askForPacs(Session& session, QWidget* window, const WithPacs& saved = [](const PacsServer&) {});

/// Calls `use` with the remembered PACS, and first asks for one if there is none.
void withPacs(Session& session, QWidget* window, const WithPacs& use);

/// Runs a dialog's question to the server as a job that ends with the dialog. `work` returns what to do with its
/// answer; `failed` takes a sentence.
void askPacsFrom(QDialog* dialog, Session& session, const std::function<std::function<void()>(const Progress&)>& work,
                 const std::function<void(const QString&)>& failed);

} // namespace retinacast
