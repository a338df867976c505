#include "shell/Arguments.h"

#include "kit/FileDialogs.h"

#include <QCommandLineParser>

namespace retinacast {
namespace {

/// Reads options one by one, and keeps the last complaint.
class Reader {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    explicit Reader(const QCommandLineParser& parser) : m_parser(parser) {}

    const QString& complaint() const { return m_complaint; }

    template <class T>
    std::optional<T> word(const QString& option, const QList<std::pair<QString, T>>& meanings) {
        if (!m_parser.isSet(option)) {
            return std::nullopt;
        }
        QStringList words;
        for (const auto& [word, meaning] : meanings) {
            if (word.compare(m_parser.value(option), Qt::CaseInsensitive) == 0) {
                return meaning;
            }
            words << word;
        }
        m_complaint = tr("--%1 takes one of: %2").arg(option, words.join(", "));
        return std::nullopt;
    }

    /// `count` numbers between commas, none negative; or none.
    std::vector<double> numbers(const QString& option, std::size_t count, const QString& example) {
        if (!m_parser.isSet(option)) {
            return {};
        }
        std::vector<double> values;
        for (const QString& text : m_parser.value(option).split(',')) {
            bool isNumber = false;
            const double value = text.toDouble(&isNumber);
            values.push_back(isNumber ? value : -1);
        }
        if (values.size() != count || !std::ranges::all_of(values, [](double v) { return v >= 0 && v <= 1e6; })) {
            m_complaint = tr("--%1 takes a value such as %2").arg(option, example);
            return {};
        }
        return values;
    }

    std::optional<std::filesystem::path> path(const QString& option) const {
        return m_parser.isSet(option) ? std::optional(pathOf(m_parser.value(option))) : std::nullopt;
    }

private:
    const QCommandLineParser& m_parser;
    QString m_complaint;
};

ReadOptions readingOf(Reader& reader) {
    ReadOptions options;
    options.eye = reader.word<Eye>("eye", {{"OD", Eye::Right}, {"OS", Eye::Left}}).value_or(Eye::Unknown);
    options.firstScan =
        reader.word<FirstScan>("first-scan", {{"inferior", FirstScan::Inferior}, {"superior", FirstScan::Superior}});
    if (const auto values = reader.numbers("spacing-um", 3, "3.872,11.3,121"); !values.empty()) {
        options.spacing = {values[0], values[1], values[2]};
    }
    if (const auto values = reader.numbers("pixel-um", 1, "11.4"); !values.empty()) {
        options.pixelUm = values[0];
    }
    if (const auto values = reader.numbers("series", 1, "0"); !values.empty()) {
        options.series = static_cast<int>(values[0]);
    }
    return options;
}

} // namespace

void describeArguments(QCommandLineParser& parser) {
    parser.setApplicationDescription(Reader::tr("Measures and forecasts retinal atrophy in Stargardt disease."));
    parser.addPositionalArgument("SCAN", Reader::tr("Files or folders to open without importing them"), "[SCAN...]");
    parser.addOptions({
        {"archive", Reader::tr("The archive's folder or postgresql:// address, in place of the usual one"), "DIR"},
        {"series", Reader::tr("The scan's number in the list of `retinacast-cli info`"), "N"},
        {"eye", Reader::tr("The eye, when the file does not say or holds both"), "OD|OS"},
        {"spacing-um", Reader::tr("The scan's spacing in µm"), "AXIAL,LATERAL,BETWEEN"},
        {"first-scan", Reader::tr("Where B-scan 1 lies, when the file does not say"), "inferior|superior"},
        {"faf", Reader::tr("A FAF picture of the same eye"), "FILE"},
        {"pixel-um", Reader::tr("The pixel size in µm of a picture without a scale"), "S"},
        {"layers", Reader::tr("Saved lines, in place of the network's"), "FILE"},
        {"model", Reader::tr("A forecast model, in place of the bundled ones; once for each horizon"), "FILE"},
        {"layer-model", Reader::tr("A layer model, in place of the bundled one"), "FILE"},
        {"faf-model", Reader::tr("A FAF model, in place of the bundled one"), "FILE"},
        {"device", Reader::tr("Where the networks run"), "auto|cpu|cuda"},
    });
}

std::expected<Arguments, QString> argumentsOf(const QCommandLineParser& parser) {
    Reader reader(parser);
    Arguments arguments;
    auto& [request, models, archive] = arguments;
    archive = reader.path("archive");
    std::ranges::transform(parser.positionalArguments(), std::back_inserter(request.paths), pathOf);
    request.faf = reader.path("faf");
    request.layers = reader.path("layers");
    const QStringList reading{"series", "eye", "spacing-um", "first-scan", "faf", "pixel-um", "layers"};
    if (std::ranges::any_of(reading, [&](const QString& option) { return parser.isSet(option); })) {
        request.given = readingOf(reader);
    }
    std::ranges::transform(parser.values("model"), std::back_inserter(models.ensembles), pathOf);
    models.layers = reader.path("layer-model");
    models.faf = reader.path("faf-model");
    models.device =
        reader.word<Device>("device", {{"auto", Device::Automatic}, {"cpu", Device::Cpu}, {"cuda", Device::Cuda}})
            .value_or(Device::Automatic);
    if (!reader.complaint().isEmpty()) {
        return std::unexpected(reader.complaint());
    }
    if (request.given && request.paths.empty()) {
        return std::unexpected(Reader::tr("These options need a scan to open."));
    }
    return arguments;
}

} // namespace retinacast
