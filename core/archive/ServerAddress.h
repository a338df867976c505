#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace retinacast {

/// postgresql://USER@HOST:PORT/DATABASE, which stands wherever an archive's folder can. docs/server.md has its
/// parameters.
struct ServerAddress {
    /// Throws InputError, which never quotes the text, since a password could be anywhere in it.
    static ServerAddress of(const std::filesystem::path& place);

    /// In full, but for the password.
    std::filesystem::path place() const;

    /// The same with it, only to be handed to `Archive`.
    std::filesystem::path placeWithPassword() const;

    /// Its own, or else the one that `withoutPassword` has kept. Without either, libpq looks in its usual places.
    std::string knownPassword() const;

    /// For libpq. They name all that decides where a connection goes and how it is protected, so that neither the
    /// environment nor a service file can.
    std::map<std::string, std::string> connectionOptions() const;

    /// How long one answer of the server may take.
    std::chrono::seconds patience() const;

    std::string user;
    std::optional<std::string> password;
    std::string host;
    int port = 5432;
    std::string database;
    std::map<std::string, std::string> parameters;
};

/// Also for a mistyped one, which must not become the name of a folder.
bool isServerAddress(const std::filesystem::path& place);

/// Takes the password out of an address, and keeps it in memory for when that address is opened. Other text stays as
/// it is.
std::filesystem::path withoutPassword(const std::filesystem::path& place);

/// The same for a program's argument, which may be --option=ADDRESS.
std::string argumentWithoutPassword(const std::string& argument);

} // namespace retinacast
