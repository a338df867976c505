#pragma once

#include <memory>
#include <string>
#include <string_view>

struct evp_md_ctx_st;

namespace retinacast {

/// OpenSSL's, which uses the CPU's own instructions. With Qt's, checking a stored scan is most of opening it.
class Sha256 {
public:
    Sha256();

    Sha256& add(std::string_view bytes);

    /// In 64 hexadecimal digits. Nothing can be added afterwards.
    std::string finish();

private:
    std::shared_ptr<evp_md_ctx_st> m_state;
};

} // namespace retinacast
