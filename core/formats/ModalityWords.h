#pragma once

#include "formats/Values.h"

namespace retinacast::formats {

/// Beyond this field a pixel's size varies too much across the picture for one scale.
inline constexpr double widestFlatFieldDegrees = 60;

struct WordsMeaning {
    Modality modality = Modality::Unknown;
    bool wideField = false; ///< such a picture gets no scale from its file
};

/// What a device's or a clinic's words say of a fundus picture. Give all of them in one text, with the maker and the
/// model: plain "AF" is blue on a Spectralis, but green on an Optos or a fundus camera. Whole words count, so IRAF is
/// neither IR nor blue autofluorescence.
inline WordsMeaning meaningOfWords(std::string_view description) {
    std::string text = lowerCase(std::string(description));
    std::ranges::replace_if(text, [](char each) { return !within(each, '0', '9') && !within(each, 'a', 'z'); }, ' ');
    const std::vector<std::string_view> words = wordsIn(text);
    const auto has = [&](std::string_view names) {
        return std::ranges::find_first_of(words, wordsIn(names)) != words.end();
    };
    const auto hasPair = [&](std::string_view first, std::string_view second) {
        return !std::ranges::search(words, std::array{first, second}).empty();
    };
    const auto afAfter = [&](std::string_view letters) { return hasPair(letters, "af") || hasPair(letters, "faf"); };

    const bool optos = has("optos optomap optomapplus p200 p200dtx p200t p200te p200txe 200tx");
    const bool wide = optos || has("uwf widefield ultrawide ultrawidefield clarus") || hasPair("wide", "field");
    const bool infrared = has("ir nir infrared infra infrarot infrarouge infrarrojo irslo");
    const bool blueAf = has("baf bfaf blaf bluepeak fafblue afblue bluefaf blueaf swaf swfaf") || afAfter("b") ||
                        afAfter("bl") || afAfter("sw");
    const bool af = has("af faf qaf autofluorescence autofluoreszenz autofluorescencia autofluo");
    const Modality modality = [&] {
        if (has("iraf irfaf niraf nirfaf nia gaf gfaf fafgreen afgreen greenfaf greenaf fa ffa icg icga angiography "
                "color colour multicolor multicolour pseudocolor cfp") ||
            afAfter("g") || afAfter("gl")) {
            return Modality::Other;
        }
        if (blueAf) {
            return infrared || has("red") ? Modality::Unknown : Modality::Faf;
        }
        if (af) {
            const bool longer = infrared || has("green red 514 518 532 532nm 785 787 787nm 790");
            const bool usuallyGreen = optos || has("topcon triton trc canon visucam kowa spaide clarus");
            return longer || (usuallyGreen && !has("blue 488 488nm")) ? Modality::Other : Modality::Faf;
        }
        if (infrared) {
            return Modality::Infrared;
        }
        return has("blue green redfree free br gr rf rg") ? Modality::Other : Modality::Unknown;
    }();
    return {modality, wide};
}

} // namespace retinacast::formats
