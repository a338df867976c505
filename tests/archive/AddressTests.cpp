#include "archive/Archive.h"
#include "archive/ServerAddress.h"

#include <gmock/gmock.h>

#include <random>

// Nothing here connects anywhere.
namespace retinacast::test {
namespace {

using testing::IsSupersetOf;
using testing::Pair;

TEST(Addresses, AreSpelledInFullAndWithoutThePassword) {
    const ServerAddress address = ServerAddress::of(" postgres://a%40b:p@ss/w:o?rd%25@DB.Example/my%20eyes?timeout=5");
    EXPECT_EQ(std::tie(address.user, address.password, address.host, address.port, address.database),
              std::tuple("a@b", "p@ss/w:o?rd%", "db.example", 5432, "my eyes"));
    EXPECT_EQ(address.place().string(), "postgresql://a%40b@db.example:5432/my%20eyes?timeout=5");
    EXPECT_EQ(ServerAddress::of(address.placeWithPassword()).password, address.password);
    EXPECT_EQ(ServerAddress::of("postgresql://[::1]:7/x").user, Archive::systemUser());
    EXPECT_EQ(argumentWithoutPassword("--archive=postgresql://a@[::1]:7/x?password=a@b/c&timeout=3"),
              "--archive=postgresql://a@[::1]:7/x?timeout=3");
    EXPECT_EQ(ServerAddress::of("postgresql://a@[::1]:7/x?timeout=3").knownPassword(), "a@b/c");
    for (const char* other :
         {"C:/scans", "postgresql", "my:archive@home", "--name=a:b@c", "https://x.example:8/a", ""}) {
        EXPECT_EQ(argumentWithoutPassword(other), other);
    }
}

TEST(Addresses, NoSlipOfTypingLetsAPasswordThrough) {
    std::mt19937 random(3);
    const std::string slips = "@:/?#&= %'[";
    for (int trial = 0; trial < 3000; ++trial) {
        std::string password = "XyzzyPlugh";
        password.insert(random() % 11, 1, slips[random() % slips.size()]);
        std::string rest = "@db.example:5432/eyes?timeout=9";
        rest.replace(1 + random() % (rest.size() - 1), random() % 3, random() % 2, slips[random() % slips.size()]);
        std::string typed =
            std::array{"postgresql://", "postgres:/", "postgress://", "jdbc:postgresql://"}[random() % 4];
        typed.append("ann:").append(password).append(rest);
        std::string shown = withoutPassword(typed).string();
        try {
            ServerAddress::of(typed);
        } catch (const InputError& error) {
            shown += error.what();
        }
        ASSERT_THAT(shown, testing::Not(testing::ContainsRegex("[Xx]yz|lug|ugh"))) << typed;
    }
    EXPECT_EQ(withoutPassword("host=db.example user=ann password=Xyzzy"), "postgresql://");
}

TEST(Addresses, BeyondThisMachineTheCertificateIsAlwaysChecked) {
    for (const std::string host : {"db.example", "192.0.2.7", "[2001:db8::1]", "127.0.0.1.example", "localhost.example",
                                   "127.0.0.256", "0127.0.0.1"}) {
        EXPECT_THAT(ServerAddress::of("postgresql://ann@" + host + "/eyes").connectionOptions(),
                    IsSupersetOf({Pair("sslmode", "verify-full"), Pair("gssencmode", "disable"), Pair("hostaddr", ""),
                                  Pair("sslrootcert", ""), Pair("ssl_min_protocol_version", "TLSv1.2")}))
            << host;
    }
    EXPECT_THAT(ServerAddress::of("postgresql://ann@localhost/eyes").connectionOptions(),
                IsSupersetOf({Pair("sslmode", "prefer"), Pair("hostaddr", "127.0.0.1")}));
    for (const std::string rest :
         {"db.example/eyes?sslmode=disable", "db.example/eyes?sslmode=require", "localhost/eyes?hostaddr=192.0.2.7",
          "localhost/eyes?host=db.example", "localhost/eyes?service=x", "localhost,db.example/eyes",
          "localhost/eyes?timeout=0", "localhost:70000/eyes", "localhost", "/eyes"}) {
        EXPECT_THROW(ServerAddress::of("postgresql://ann@" + rest), InputError) << rest;
    }
}

} // namespace
} // namespace retinacast::test
