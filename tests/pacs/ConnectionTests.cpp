#include "pacs/PacsTest.h"

#include <QJsonArray>

#include <ranges>

namespace retinacast::test {
namespace {

using PacsConnection = PacsTest;
using PacsSearching = PacsTest;

TEST(PacsAddress, IsTakenApartOrRefusedBeforeAnyCall) {
    const PacsServer server = pacsServerAt("EYE @RCH@pacs-1.example.org:11112");
    EXPECT_EQ(std::tie(server.title, server.host, server.port), std::tuple("EYE @RCH", "pacs-1.example.org", 11112));
    EXPECT_NO_THROW(requireUsable(server));
    for (const std::string& address : std::vector<std::string>{
             "", "A@host", "host:104", "@host:104", "A@:104", "A@host:0", "A@host:65536", "A@ho st:1",
             "SEVENTEEN_LETTERS@host:1", "A\\B@host:1", "Ä@host:1", "A@" + std::string(58, 'h') + ":1"}) {
        EXPECT_THROW(requireUsable(pacsServerAt(address)), InputError) << address;
    }
}

TEST(PacsSilence, EndsAfterTheTimeOutOrOnCancelling) {
    const SilentPort silent;
    PacsServer server{.title = "A", .host = "127.0.0.1", .port = silent.number(), .timeoutSeconds = 1};
    EXPECT_THAT(failureOf([&] { echoPacs(server); }), HasSubstr("did not answer within 1 s."));
    server.timeoutSeconds = longestPacsTimeoutSeconds;
    std::stop_source stop;
    const std::jthread user([&] {
        std::this_thread::sleep_for(100ms);
        stop.request_stop();
    });
    EXPECT_THROW(echoPacs(server, Progress({}, stop.get_token())), Cancelled);
}

TEST_F(PacsConnection, EachRefusalIsOneSentenceAndAWrongCallEndsWithTwo) {
    EXPECT_EQ(runCli({"pacs", "echo", "--server", pacs.address()}).out, pacs.address() + " answers.\n");
    EXPECT_EQ(runCli({"pacs", "echo", "--server", "127.0.0.1"}).status, 2);
    EXPECT_EQ(command("fetch", {}).status, 2);
    expectOneSentence(command("fetch"), "has no study that matches");

    PacsServer server = pacs.server();
    server.ownTitle = "STRANGER";
    EXPECT_THAT(failureOf([&] { findStudies(server, {}); }), HasSubstr("AE title STRANGER"));
    pacs.restart({{"DicomCheckCalledAet", true}});
    server.title = "OTHER";
    EXPECT_THAT(failureOf([&] { echoPacs(server); }), HasSubstr("its AE title is another"));
    pacs.kill();
    expectOneSentence(command("echo"), "cannot be reached");
}

TEST_F(PacsConnection, TlsNeedsATrustedCertificateForThatVeryHost) {
    const auto certify = [&](const std::string& name, const std::string& holder, const std::string& issuer) {
        std::vector<std::filesystem::path> words{"req",
                                                 "-x509",
                                                 "-newkey",
                                                 "rsa:2048",
                                                 "-noenc",
                                                 "-subj",
                                                 "/CN=" + name,
                                                 "-addext",
                                                 "subjectAltName=" + holder,
                                                 "-keyout",
                                                 folder / (name + ".key"),
                                                 "-out",
                                                 folder / name};
        if (!issuer.empty()) {
            words.insert(words.end(), {"-CA", folder / issuer, "-CAkey", folder / (issuer + ".key")});
        }
        ASSERT_EQ(runProgram("openssl", words).status, 0);
    };
    certify("authority", "DNS:authority", "");
    certify("stranger", "IP:127.0.0.1", "");
    certify("pacs", "IP:127.0.0.1", "authority");
    certify("us", "DNS:localhost", "authority");
    pacs.take({first.faf(1), second.faf(1)});
    const auto presenting = [&](const std::string& name) {
        QJsonObject settings = Orthanc::knowingUsAt(pacs.receiverPort, {{"UseDicomTls", true}});
        settings["DicomTlsEnabled"] = true;
        settings["DicomTlsCertificate"] = QString::fromStdString(folder / name);
        settings["DicomTlsPrivateKey"] = QString::fromStdString(folder / (name + ".key"));
        settings["DicomTlsTrustedCertificates"] = QString::fromStdString(folder / "authority");
        pacs.restart(settings);
    };
    presenting("pacs");
    PacsServer server = pacs.server();
    EXPECT_THAT(failureOf([&] { echoPacs(server); }), HasSubstr("expects TLS"));
    server.trustedCertificates = folder / "authority";
    EXPECT_THAT(failureOf([&] { echoPacs(server); }), HasSubstr("certificate"));
    server.ownCertificate = folder / "us";
    server.ownKey = folder / "us.key";
    for (const RetrieveBy method : {RetrieveBy::Get, RetrieveBy::Move}) {
        server.method = method;
        EXPECT_EQ(fetchStudies(server, findStudies(server, {}), archive, FetchWhat::All).objects, 2);
    }

    PacsServer wrong = server;
    wrong.trustedCertificates = folder / "stranger";
    EXPECT_THAT(failureOf([&] { echoPacs(wrong); }), HasSubstr("TLS with"));
    wrong.trustedCertificates = folder / "absent";
    EXPECT_THAT(failureOf([&] { echoPacs(wrong); }), HasSubstr("absent: is not a PEM file"));
    wrong = server;
    wrong.host = "localhost";
    EXPECT_THAT(failureOf([&] { echoPacs(wrong); }), HasSubstr("made out to localhost"));
    presenting("us");
    EXPECT_NO_THROW(echoPacs(wrong));
    EXPECT_THAT(failureOf([&] { echoPacs(server); }), HasSubstr("made out to 127.0.0.1"));
}

TEST_F(PacsSearching, FindsNoOtherPatientHoweverLooselyTheServerMatches) {
    const std::vector<std::string> ids{"P-1", "P-10", "p-1", "P*", "P-?", "*", "Ü-1"};
    std::vector<std::filesystem::path> files{second.faf(1)};
    for (const std::string& id : ids) {
        const std::string uid = std::format("1.2.4.{}", files.size());
        files.push_back(MadeStudy{folder / "made", uid, "20240506", id, id == "P-1" ? first.name : "Doe^Jo"}.faf(1));
    }
    pacs.take(files);
    const auto found = [&](const PacsSearch& search) {
        std::vector<std::string> lines;
        for (const PacsStudy& study : findStudies(pacs.server(), search)) {
            lines.push_back(study.patient.id + " " + iso8601(*study.date));
        }
        return lines;
    };
    const auto expectExactMatches = [&] {
        for (const std::string& id : ids | std::views::drop(1)) {
            EXPECT_THAT(found({.patientId = id}), ElementsAre(id + " 2024-05-06"));
        }
        EXPECT_THAT(found({.patientId = " P-1 "}), ElementsAre("P-1 2025-01-07", "P-1 2024-05-06"));
        for (const char* id : {"P-*", "???", R"(P-1\P-10)", "P"}) {
            EXPECT_THAT(found({.patientId = id}), IsEmpty()) << id;
        }
        EXPECT_THAT(found({.name = "zoë, MÜLL", .to = 2024y / 5 / 6}), ElementsAre("P-1 2024-05-06"));
        EXPECT_THAT(found({.name = "Müller Jo"}), IsEmpty());
        EXPECT_THAT(found({.from = 2024y / 5 / 7}), ElementsAre("P-1 2025-01-07"));
        EXPECT_THROW(found({.patientId = " "}), InputError);
    };
    expectExactMatches();
    const std::filesystem::path script = save(folder / "loose.lua", R"(
        function IncomingFindRequestFilter(query, origin)
            for _, tag in ipairs({'0010,0010', '0010,0020', '0008,0020'}) do query[tag] = '' end
            return query
        end)");
    pacs.restart({{"LuaScripts", QJsonArray{QString::fromStdString(script)}}});
    expectExactMatches();
}

TEST_F(PacsSearching, ReadsNamesInTheServersCharacterSet) {
    first.name = "Παπαδόπουλος^Ελένη";
    second.id = "P-2";
    second.name = "Wałęsa^Józef";
    pacs.take({first.faf(1), second.faf(1)});
    EXPECT_THAT(findStudies(pacs.server(), {.name = "Wałęsa"}), SizeIs(1)); // though it answers in Latin-1
    for (const char* encoding : {"Utf8", "Greek"}) {
        pacs.restart({{"DefaultEncoding", encoding}});
        const std::vector<PacsStudy> studies = findStudies(pacs.server(), {.name = "Ελένη"});
        ASSERT_THAT(studies, SizeIs(1)) << encoding;
        EXPECT_EQ(studies.front().patient, (Patient{"P-1", "Ελένη Παπαδόπουλος", 1980y / 5 / 31}));
    }
}

} // namespace
} // namespace retinacast::test
