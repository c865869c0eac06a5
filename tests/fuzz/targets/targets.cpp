#include "tests/fuzz/targets/targets.hpp"

#include <algorithm>
#include <stdexcept>

namespace lanekeep {
namespace {
constexpr std::array<std::uint8_t, 3> between_pieces{0xf5, 0xf6, 0xf7};
}

std::vector<ByteSpan> pieces_of(ByteSpan input) {
    std::vector<ByteSpan> pieces;
    while (true) {
        const auto mark = std::ranges::search(input, between_pieces);
        pieces.emplace_back(input.begin(), mark.begin());
        if (mark.empty()) return pieces;
        input = {mark.end(), input.end()};
    }
}

Bytes joined(const std::vector<Bytes>& pieces) {
    Bytes input;
    for (const Bytes& piece : pieces) {
        if (&piece != pieces.data()) std::ranges::copy(between_pieces, std::back_inserter(input));
        std::ranges::copy(piece, std::back_inserter(input));
    }
    return input;
}

void insist(bool holds, const char* promise) {
    if (!holds) throw std::logic_error(std::string("a broken promise: ") + promise);
}

const std::vector<std::pair<PackText, std::shared_ptr<const Pack>>>& sample_packs() {
    static const auto packs = [] {
        std::vector<std::pair<PackText, std::shared_ptr<const Pack>>> found;
        for (Random random{1}; found.size() < 16;) {
            const PackText text = wild_pack(random);
            try {
                found.emplace_back(text, pack_from(text));
            } catch (const PackError&) {
                continue;
            }
        }
        return found;
    }();
    return packs;
}

}  // namespace lanekeep
