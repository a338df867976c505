#include "formats/files/HeidelbergFiles.h"

#include "formats/files/OtherFiles.h"

#include <sstream>
#include <utility>

namespace retinacast::test {
namespace {

float linearOf(std::uint8_t grey) {
    return static_cast<float>((std::pow(2.0, grey * 12.0 / 255) - 1) / 4096);
}

std::uint16_t ufloat16(float value) {
    int exponent = 0;
    const double mantissa = 2 * std::frexp(value, &exponent) - 1;
    return value == 0 ? 0 : static_cast<std::uint16_t>((exponent + 62) * 1024 + std::lround(mantissa * 1024));
}

Buffer keyBytes(const E2eKey& key) {
    return Buffer().add(key.patient, key.visit, key.series, key.slice, key.channel, std::int16_t{0});
}

E2eKey keyOf(const E2eSeries& series, int slice, std::int16_t channel) {
    return {series.key.patient, series.key.visit, series.key.series, slice, channel};
}

E2eRecord seriesRecord(const E2eSeries& series, int type) {
    return {keyOf(series, -1, -1), 11,
            Buffer().add(type, series.modality, type > 700 ? 23 : 0).put(14, series.eye, 1).padTo(27)};
}

E2eRecord fundusSettings(const E2eSeries& series, int slice) {
    return {keyOf(series, slice, 0), 5,
            Buffer().put(2, series.eye).put(4, series.time).put(24, series.fieldDegrees).padTo(59)};
}

E2eRecord fundusImage(const E2eSeries& series, int slice, int seed) {
    const int count = localizerRows * localizerColumns;
    return {keyOf(series, slice, 0), e2eImage,
            Buffer().add(20 + count, 0x02010201, count, localizerRows, localizerColumns, fundusPicture(seed).values())};
}

Buffer bscanImage(const GreyImage& grey, float intensity) {
    const int count = grey.rows() * grey.columns();
    const auto words = transformed(grey, [=](std::uint8_t value) { return ufloat16(linearOf(value) / intensity); });
    return Buffer().add(20 + 2 * count, 0x02200201, count, grey.rows(), grey.columns(), words.values());
}

Buffer bscanSettings(const StoredBScan& stored, const E2eSeries& series, int index, int count) {
    const auto degrees = [](Point mm) {
        const Point angle = (mm - Point{localizerColumns, localizerRows} * (localizerUm / 2000)) * (1 / mmPerDegree);
        return std::array{static_cast<float>(angle.x), static_cast<float>(angle.y)};
    };
    return Buffer()
        .put(4, stored.grey.rows(), stored.grey.columns(), degrees(stored.startMm), degrees(stored.endMm))
        .put(32, 16777216 * series.intensity, static_cast<float>(axialUm / 1000))
        .put(64, count, index, 1)
        .put(88, series.time)
        .padTo(428);
}

void addRecord(Buffer& file, std::size_t entry, const E2eRecord& record) {
    const auto at = static_cast<std::uint32_t>(file.size());
    const auto entryAt = static_cast<std::uint32_t>(entry);
    const auto size = static_cast<std::uint32_t>(record.payload.size());
    file.put(entry, entryAt, at, size, 0, keyBytes(record.key), record.type);
    if (size <= 4) {
        file.put(entry + 4, record.payload);
        return;
    }
    std::uint32_t checksum = 0x12435687;
    for (const char byte : record.payload) {
        checksum += static_cast<std::uint8_t>(byte);
    }
    file.add("MDbData").put(at + 12, checksum, entryAt, at, size, 0, keyBytes(record.key), record.type,
                            0x8765431C + entryAt, record.payload);
}

std::string xmlImage(const std::string& type, const GreyImage& grey, Point scaleUm, const std::string& name,
                     const std::string& context, const std::string& rest) {
    std::ostringstream xml;
    xml << "<Image><Laterality>R</Laterality><AcquisitionTime><Time><Hour>12</Hour><Minute>0</Minute>"
        << "<Second>0.5</Second></Time></AcquisitionTime><ImageType>" << type
        << "</ImageType><OphthalmicAcquisitionContext><Width>" << grey.columns() << "</Width><Height>" << grey.rows()
        << "</Height><ScaleX>" << scaleUm.x / 1000 << "</ScaleX><ScaleY>" << scaleUm.y / 1000 << "</ScaleY>" << context
        << R"(</OphthalmicAcquisitionContext><ImageData><ExamURL>file:///\\host\export\)" << name
        << "</ExamURL></ImageData>" << rest << "</Image>\n";
    return xml.str();
}

std::string xmlBScan(const StoredBScan& stored, const std::string& name) {
    std::ostringstream place;
    place << "<Start><Coord><X>" << stored.startMm.x << "</X><Y>" << stored.startMm.y
          << "</Y></Coord></Start><End><Coord><X>" << stored.endMm.x << "</X><Y>" << stored.endMm.y
          << "</Y></Coord></End>";
    std::string ilm;
    std::string none;
    for (const float depth : stored.ilm) {
        ilm += std::to_string(depth) + " ";
        none += "3e+038\n";
    }
    return xmlImage("<Type>OCT</Type>", stored.grey, {lateralUm, axialUm}, name, place.str(),
                    "<Segmentation><SegLine><Name>BM</Name><Array>" + none +
                        "</Array></SegLine><SegLine><Name>ILM</Name><Array>" + ilm +
                        "</Array></SegLine></Segmentation>");
}

} // namespace

Buffer volFile(const Stack& stack, const VolSettings& settings) {
    const int ascans = stack.front().grey.columns();
    const int headerSize = 256 + 4 * 20 * ascans;
    Buffer file;
    file.add("HSF-OCT-103")
        .put(12, ascans, static_cast<int>(stack.size()), stack.front().grey.rows(), settings.lateralMm,
             settings.betweenMm, axialUm / 1000, localizerColumns, localizerRows, localizerUm / 1000,
             localizerUm / 1000, 30)
        .put(84, "OS")
        .put(88, visitFileTime, settings.pattern, headerSize)
        .put(140, "T-1")
        .put(164, 38415.0)
        .put(200, 45418.5)
        .put(2048, fundusPicture().values());
    for (const StoredBScan& stored : stack) {
        Buffer header;
        header.add("HSF-BS-103").put(12, headerSize, stored.startMm, stored.endMm, settings.lines, 256).padTo(256);
        for (int line = 0; line < settings.lines; ++line) {
            header.add(line == 0 ? stored.ilm : std::vector(stored.ilm.size(), static_cast<float>(20 + line)));
        }
        file.add(header.padTo(static_cast<std::size_t>(headerSize)), transformed(stored.grey, linearOf).values());
    }
    return file;
}

std::size_t volBScanAt(const Buffer& file, int index) {
    std::size_t at = file.find("HSF-BS-");
    for (; index > 0; --index) {
        at = file.find("HSF-BS-", at + 1);
    }
    return at;
}

E2eRecord e2ePatient(int patient, const std::string& id, const std::string& latin1Surname, double oleBirthDate) {
    return {
        {patient, -1, -1}, 9, Buffer().add("Test").put(31, latin1Surname).put(93, oleBirthDate, 'F', id).padTo(131)};
}

E2eRecords e2eVolume(const Stack& stack, const E2eSeries& series) {
    E2eRecords records{seriesRecord(series, 703), fundusImage(series, -1, 0), fundusSettings(series, 0)};
    for (int index = 0; const StoredBScan& stored : stack) {
        const E2eKey key = keyOf(series, 2 * index, 1);
        records.push_back({key, 10004, bscanSettings(stored, series, index++, static_cast<int>(stack.size()))});
        records.push_back({key, e2eImage, bscanImage(stored.grey, series.intensity)});
        records.push_back({key, 10019, Buffer().add(0, 0, 5, stored.grey.columns()).put(36, stored.ilm)});
    }
    return records;
}

E2eRecords e2ePictures(int count, const E2eSeries& series) {
    E2eRecords records{seriesRecord(series, 102)};
    records.front().type = 59;
    for (int slice = 0; slice < count; ++slice) {
        records.push_back(fundusSettings(series, slice));
        records.push_back(fundusImage(series, slice, 10 * slice));
    }
    return records;
}

Buffer e2eFile(const E2eRecords& records) {
    constexpr std::size_t entries = 16;
    Buffer file;
    file.add("CMDb").put(12, 100).put(36, "MDbMDir").padTo(88);
    std::uint32_t directory = 0;
    for (std::size_t index = 0; index < records.size(); ++index) {
        if (index % entries == 0) {
            const std::uint32_t previous = std::exchange(directory, static_cast<std::uint32_t>(file.size()));
            file.add("MDbDir")
                .put(directory + 36, int{entries}, directory, previous)
                .padTo(directory + 52 + 44 * entries);
        }
        addRecord(file, directory + 52 + 44 * (index % entries), records[index]);
    }
    return file.put(76, directory);
}

std::filesystem::path saveXmlExport(const std::filesystem::path& folder, const Stack& stack) {
    std::string xml = "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>\n<HEDX><BODY><Patient><PatientID>T-1</PatientID>"
                      "<LastName>M\xFCller</LastName><FirstNames>Test</FirstNames><Birthdate><Date><Year>2005</Year>"
                      "<Month>03</Month><Day>04</Day></Date></Birthdate><Study><StudyDate><Date><Year>2024</Year>"
                      "<Month>05</Month><Day>06</Day></Date></StudyDate><Series><Modality>OCT</Modality>"
                      "<ModalityProcedure>IR_OCT</ModalityProcedure><Type>Volume</Type><Laterality>R</Laterality>"
                      "<ReferenceSeries><ExamDate><Date><Year>2019</Year><Month>1</Month><Day>2</Day></Date></ExamDate>"
                      "</ReferenceSeries>\n";
    save(folder / "localizer.tif", tiffFile({fundusPicture()}));
    xml += xmlImage("<Type>LOCALIZER</Type><LightSource>IR</LightSource>", fundusPicture(), {localizerUm, localizerUm},
                    "LOCALIZER.tif", "", "");
    for (int number = 1; const StoredBScan& stored : stack) {
        const std::string name = "B" + std::to_string(number++) + ".tif";
        save(folder / name, tiffFile({stored.grey}));
        xml += xmlBScan(stored, name);
    }
    return save(folder / "export.xml", xml + "</Series></Study></Patient></BODY></HEDX>\n");
}

} // namespace retinacast::test
