#pragma once

#include "import/Opener.h"

#include <expected>

class QCommandLineParser;

namespace retinacast {

struct Arguments {
    OpenRequest request;
    ModelChoice models;
    std::optional<std::filesystem::path> archive;
};

/// Declares the program's options. They are named as those of retinacast-cli.
void describeArguments(QCommandLineParser& parser);

/// What a parser has read, or a sentence on the option that is wrong.
std::expected<Arguments, QString> argumentsOf(const QCommandLineParser& parser);

} // namespace retinacast
