#include "archive/Sha256.h"

#include <QByteArray>
#include <openssl/evp.h>

#include <stdexcept>

namespace retinacast {
namespace {

void require(int status) {
    if (status != 1) {
        throw std::runtime_error("OpenSSL could not compute a SHA-256");
    }
}

} // namespace

Sha256::Sha256() : m_state(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
    // The system's settings are for its own OpenSSL, and may name providers that ours cannot load.
    require(OPENSSL_init_crypto(OPENSSL_INIT_NO_LOAD_CONFIG, nullptr));
    require(m_state ? EVP_DigestInit(m_state.get(), EVP_sha256()) : 0);
}

Sha256& Sha256::add(std::string_view bytes) {
    require(EVP_DigestUpdate(m_state.get(), bytes.data(), bytes.size()));
    return *this;
}

std::string Sha256::finish() {
    QByteArray digest(EVP_MD_get_size(EVP_sha256()), 0);
    require(EVP_DigestFinal(m_state.get(), reinterpret_cast<unsigned char*>(digest.data()), nullptr));
    return digest.toHex().toStdString();
}

} // namespace retinacast
