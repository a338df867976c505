#include "formats/Heidelberg.h"
#include "formats/Limits.h"
#include "formats/ModalityWords.h"
#include "formats/PictureFile.h"
#include "formats/PictureLook.h"
#include "formats/Readers.h"
#include "formats/Values.h"
#include "formats/XmlTree.h"

namespace retinacast::formats {
namespace {

using std::filesystem::path;
using Elements = std::vector<const XmlElement*>;

constexpr const char* xmlFormat = "Heidelberg XML";

const XmlElement& contextOf(const XmlElement& image) {
    return image["OphthalmicAcquisitionContext"];
}

std::optional<std::chrono::year_month_day> dateIn(const XmlElement& date) {
    return dateOf(date["Year"].number(), date["Month"].number(), date["Day"].number());
}

std::optional<BScanTrack> trackOf(const XmlElement& context) {
    const auto pointIn = [](const XmlElement& place) {
        return Point{place["Coord/X"].number(), place["Coord/Y"].number()};
    };
    const bool circle = context["End"].children.empty();
    const BScanTrack track{pointIn(context["Start"]), pointIn(context[circle ? "Center" : "End"]), circle};
    return areUsable({track}) ? std::optional(track) : std::nullopt;
}

Modality modalityOf(const XmlElement& series, const XmlElement& image) {
    const std::string own = image["ImageType/LightSource"].text + " " + image["ImageType/Type"].text;
    const Modality together = meaningOfWords(own + " " + series["Modality"].text + " " +
                                             series["ModalityProcedure"].text + " " + series["Type"].text)
                                  .modality;
    const Modality alone = meaningOfWords(own).modality;
    return alone == Modality::Faf || together == Modality::Unknown ? alone : together;
}

struct StoredImage {
    path picture; ///< empty when it is not there
    PerBoundary<std::string> lines;
};

/// The viewer exports B-scans as it shows them, which may be dark on white, and the XML file does not say so.
bool areOnWhite(const std::vector<StoredImage>& images) {
    int votes = 0;
    FileWarnings unheard;
    for (const std::size_t index : std::set{images.size() / 4, images.size() / 2, 3 * images.size() / 4}) {
        skippingOnError(unheard, {}, [&] {
            const Look look = lookOf(PictureFile(images[index].picture).decode());
            votes += look == Look::BScanOnWhite ? 1 : look == Look::BScan ? -1 : 0;
        });
    }
    return votes > 0;
}

Frame decodeFrame(const StoredImage& image, bool onWhite) {
    Frame frame;
    if (image.picture.empty()) {
        return frame;
    }
    frame.bscan.grey = PictureFile(image.picture).decode();
    if (onWhite) {
        frame.bscan.grey = negativeOf(frame.bscan.grey);
    }
    for (const Boundary boundary : allBoundaries) {
        std::vector<float>& line = frame.lines[boundary];
        for (const std::string_view word : wordsIn(image.lines[boundary])) {
            const double depth = numberIn(word);
            line.push_back(std::abs(depth) <= 1e30 ? static_cast<float>(depth) : missing);
        }
        if (!line.empty() && std::ssize(line) != frame.bscan.grey.columns()) {
            frame.warning = Message("has %1 lines that do not fit their B-scans; they were skipped.", nameOf(boundary));
        }
    }
    return frame;
}

class Export {
public:
    Export(const path& file, Listing& listing, std::set<path>& claimed)
        : m_file(file), m_listing(listing), m_claimed(claimed) {
        for (const path& sibling : siblingsOf(file)) {
            m_siblings.emplace(lowerCase(utf8(sibling.filename())), sibling);
        }
    }

    void addSeries(const XmlElement& series, const Acquisition& visit) {
        Elements bscans;
        Elements pictures;
        for (const XmlElement* image : series.all("Image")) {
            ((*image)["ImageType/Type"].text == "OCT" ? bscans : pictures).push_back(image);
        }
        // Separate line scans each come with a localizer of their own.
        const bool paired = bscans.size() == pictures.size() && series["Type"].text != "Volume";
        const std::size_t scans = paired ? bscans.size() : std::min<std::size_t>(1, bscans.size());
        for (std::size_t index = 0; index < std::max(scans, pictures.size()); ++index) {
            std::optional<Series> picture;
            if (index < pictures.size()) {
                skippingOnError(m_listing.warnings, m_file,
                                [&] { picture = pictureOf(series, *pictures[index], visit); });
            }
            skippingOnError(m_listing.warnings, m_file, [&] {
                if (index < scans) {
                    addBScans(series, paired ? Elements{bscans[index]} : bscans, picture, visit);
                } else if (picture) {
                    m_listing.series.push_back(*picture);
                }
            });
        }
    }

private:
    /// The address is that on the exporting computer, so only its last part counts, among the files beside ours.
    path fileOf(const XmlElement& image) {
        const std::string& address = image["ImageData/ExamURL"].text;
        const std::string name = address.substr(address.find_last_of("/\\") + 1);
        const auto found = m_siblings.find(lowerCase(name));
        if (found == m_siblings.end()) {
            throw InputError(Message("names the picture \"%1\", which is not in its folder.", name));
        }
        m_claimed.insert(found->second);
        return found->second;
    }

    /// A picture of another size than stated was rescaled or has a caption, and the scale would not hold for it.
    static PictureSize sizeOf(const XmlElement& image, const path& picture) {
        const PictureSize size = PictureFile(picture).size();
        const double columns = contextOf(image)["Width"].number();
        const double rows = contextOf(image)["Height"].number();
        if (!std::isnan(columns + rows) && (columns != size.columns || rows != size.rows)) {
            throw InputError(picture, Message("has %1 × %2 pixels, but its XML file says %3 × %4.", size.columns,
                                              size.rows, columns, rows));
        }
        return size;
    }

    Acquisition acquisitionOf(const XmlElement& series, const XmlElement& image, Acquisition acquisition) {
        acquisition.eye = statedEye({eyeNamed(series["Laterality"].text), eyeNamed(image["Laterality"].text)}, m_file,
                                    m_listing.warnings);
        if (const XmlElement& time = image["AcquisitionTime/Time"]; acquisition.acquired) {
            acquisition.acquired->timeOfDay =
                timeOf(time["Hour"].number(), time["Minute"].number(), time["Second"].number());
        }
        return acquisition;
    }

    Series pictureOf(const XmlElement& series, const XmlElement& image, const Acquisition& visit) {
        const path picture = fileOf(image);
        const PictureSize size = sizeOf(image, picture);
        Series result = fundusSeries(m_file, xmlFormat, acquisitionOf(series, image, visit), size.rows, size.columns,
                                     [picture] { return PictureFile(picture).decode(); });
        result.files.push_back(picture);
        result.modality = modalityOf(series, image);
        const XmlElement& context = contextOf(image);
        if (context["Angle"].number() > widestFlatFieldDegrees) {
            return result;
        }
        setPixelSize(result, plausiblePixelSize(1000 * context["ScaleX"].number(), 1000 * context["ScaleY"].number()),
                     ScaleSource::Device);
        return result;
    }

    StoredImage storedImage(const XmlElement& image) {
        StoredImage stored;
        skippingOnError(m_listing.warnings, m_file, [&] { stored.picture = fileOf(image); });
        for (const XmlElement* element : image["Segmentation"].all("SegLine")) {
            const auto line = std::ranges::find(heidelbergLines, (*element)["Name"].text, &HeidelbergLine::name);
            if (line != heidelbergLines.end()) {
                stored.lines[line->boundary] = (*element)["Array"].text;
            }
        }
        return stored;
    }

    void addBScans(const XmlElement& series, const Elements& bscans, const std::optional<Series>& localizer,
                   const Acquisition& visit) {
        StoredScan scan;
        const auto images = std::make_shared<std::vector<StoredImage>>();
        for (const XmlElement* image : bscans) {
            const StoredImage& stored = images->emplace_back(storedImage(*image));
            scan.files.push_back(stored.picture);
            scan.tracks.push_back(trackOf(contextOf(*image)));
            if (scan.rows == 0 && !stored.picture.empty()) {
                skippingOnError(m_listing.warnings, m_file, [&] {
                    const PictureSize size = sizeOf(*image, stored.picture);
                    scan.rows = size.rows;
                    scan.ascans = size.columns;
                });
            }
        }
        if (scan.rows == 0) {
            throw InputError(Message("has a scan without one usable picture beside it."));
        }
        const XmlElement& context = contextOf(*bscans.front());
        scan.source = m_file;
        scan.files.push_back(m_file);
        scan.format = xmlFormat;
        scan.acquisition = acquisitionOf(series, *bscans.front(), visit);
        scan.frames = static_cast<int>(bscans.size());
        scan.spacing = plausibleSpacing(1000 * context["ScaleY"].number(), 1000 * context["ScaleX"].number(), 0);
        scan.pattern = series["Type"].text == "Volume" ? ScanPattern::Raster : ScanPattern::Other;
        scan.order = StoredOrder::InferiorFirst;
        scan.umPerTrackUnit = 1000;
        scan.localizer = localizer;
        if (localizer && localizer->pixelSize) {
            scan.tracksToLocalizer = cornerToPixels(1000 / localizer->pixelSize->xUm, 1000 / localizer->pixelSize->yUm);
        }
        scan.open = [images] {
            return [images, onWhite = areOnWhite(*images)](int frame) {
                return decodeFrame(images->at(static_cast<std::size_t>(frame)), onWhite);
            };
        };
        addScan(m_listing, std::move(scan));
    }

    const path& m_file;
    Listing& m_listing;
    std::set<path>& m_claimed;
    std::map<std::string, path> m_siblings; ///< by their names in lower case, since the exporter's Windows ignores case
};

} // namespace

void listXml(const path& file, Listing& listing, std::set<path>& claimedPictures) {
    const XmlElement root = readXml(file);
    Export exported(file, listing, claimedPictures);
    for (const XmlElement* patient : root["BODY"].all("Patient")) {
        Acquisition visit;
        visit.patient = {(*patient)["PatientID"].text,
                         fullName((*patient)["FirstNames"].text, (*patient)["LastName"].text),
                         dateIn((*patient)["Birthdate/Date"])};
        for (const XmlElement* study : patient->all("Study")) {
            visit.acquired =
                timestampOf(dateIn((*study)["StudyDate/Date"])); // a ReferenceSeries has the baseline's date
            for (const XmlElement* series : study->all("Series")) {
                exported.addSeries(*series, visit);
            }
        }
    }
}

} // namespace retinacast::formats
