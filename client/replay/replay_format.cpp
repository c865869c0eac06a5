// A replay is "LANEKEEP REPLAY\n", its version (1), and blocks. A block is its size (3), a check of
// the size (1), a checksum (4) and its value. Numbers are little-endian.
#include "client/replay/replay_format.hpp"

#include <fmt/core.h>

#include "shared/content/json_fields.hpp"
#include "shared/content/json_writer.hpp"
#include "shared/protocol/archive.hpp"
#include "shared/protocol/validity.hpp"
#include "shared/support/variants.hpp"

namespace lanekeep {
namespace {

constexpr std::string_view mark = "LANEKEEP REPLAY\n";
constexpr std::size_t size_bytes = 3;
constexpr std::size_t checksum_bytes = 4;
constexpr std::size_t frame_bytes = size_bytes + 1 + checksum_bytes;

void append_number(Bytes& bytes, std::uint64_t number, std::size_t size) {
    for (std::size_t index = 0; index < size; ++index)
        bytes.push_back((number >> (8 * index)) & 0xff);
}

std::uint32_t number_in(ByteSpan bytes) {
    std::uint32_t number = 0;
    for (std::size_t index = 0; index < bytes.size(); ++index)
        number |= std::uint32_t{bytes[index]} << (8 * index);
    return number;
}

/// The size has a check of its own, or a damaged one would pass for a file that was cut short.
std::uint8_t check_of_size(std::size_t size) { return ~(size + (size >> 8) + (size >> 16)) & 0xff; }

std::uint32_t checksum_of(ByteSpan bytes) { return static_cast<std::uint32_t>(hash_bytes(bytes)); }

/// Types are kept as a pack writes them, so that they outlive changes to the wire format.
struct StoredSetup {
    struct Type {
        Kind kind = Kind::defender;
        std::string json;

        void serialize(auto& archive) { archive(kind, json); }
    };

    std::vector<Type> types;
    Setup rest;

    void serialize(auto& archive) { archive(types, rest); }
};

StoredSetup stored(const Setup& setup) {
    StoredSetup result{.rest = setup};
    for (const UnitType& type : setup.catalog->authored()) {
        result.types.push_back({type.kind, compact_json(type_as_json(type, *setup.catalog))});
    }
    return result;
}

SharedSetup restored(StoredSetup setup) try {
    require(setup.types.size() <= Catalog::max_authored);
    Faults faults;
    const KnownNames names{.any_sprite = true};
    std::vector<UnitType> types;
    for (const auto& [kind, json] : setup.types) {
        require(std::ranges::count(authored_kinds, kind) == 1);
        const JsonDocument document(json);
        const Subject subject{"", document, "", faults};
        JsonFields(subject, names).read(document.root(), types.emplace_back(UnitType::blank(kind)));
        require(faults.count() == 0);
    }
    setup.rest.catalog = std::make_shared<const Catalog>(std::move(types));
    require(is_valid(setup.rest));
    return std::make_shared<const Setup>(std::move(setup.rest));
} catch (const JsonError&) {
    throw Malformed();
}

using StoredBlock = std::variant<StoredSetup, View, StepRun, Report, Transcript>;

ReplayBlock block_in(ByteSpan payload) {
    auto block = from_bytes<StoredBlock>(payload);
    if (!block) throw Malformed();
    const Overloaded convert{
        [](StoredSetup& setup) { return ReplayBlock(restored(std::move(setup))); },
        [](auto& other) { return ReplayBlock(std::move(other)); },
    };
    return std::visit(convert, *block);
}

/// After a power cut, a file system may keep a file's length and not its last bytes.
bool ends_in_blanks(ByteSpan block_and_rest) {
    constexpr std::size_t longest_natural_run = 16;
    std::size_t written = block_and_rest.size();
    while (written > 0 && block_and_rest[written - 1] == 0) --written;
    if (written < frame_bytes) return true;
    const std::size_t size = number_in(block_and_rest.first(size_bytes));
    return block_and_rest[size_bytes] == check_of_size(size) && written < frame_bytes + size &&
           block_and_rest.size() - written > longest_natural_run;
}

void check_heading(ByteSpan file) {
    const std::size_t present = std::min(file.size(), mark.size());
    if (!std::ranges::equal(file.first(present), mark.substr(0, present))) {
        throw BadReplay("not_a_replay", "it is not a Lanekeep replay");
    }
    if (file.size() > mark.size() && file[mark.size()] == 0)
        throw BadReplay("damaged", "it is damaged at its start");
    if (file.size() > mark.size() && file[mark.size()] > replay_version) {
        throw BadReplay(
            "newer_version",
            fmt::format(
                "it is from a newer version of Lanekeep (replay format {}; this version reads {})",
                file[mark.size()], replay_version));
    }
}

}  // namespace

Bytes replay_heading() {
    Bytes heading(mark.begin(), mark.end());
    heading.push_back(replay_version);
    return heading;
}

void append_block(Bytes& file, const ReplayBlock& block) {
    const Overloaded convert{
        [](const SharedSetup& setup) { return StoredBlock(stored(*setup)); },
        [](const auto& other) { return StoredBlock(other); },
    };
    append_payload(file, to_bytes(std::visit(convert, block)));
}

void append_payload(Bytes& file, ByteSpan payload) {
    append_number(file, payload.size(), size_bytes);
    file.push_back(check_of_size(payload.size()));
    append_number(file, checksum_of(payload), checksum_bytes);
    file.insert(file.end(), payload.begin(), payload.end());
}

void read_blocks(ByteSpan file, const std::function<void(ReplayBlock&)>& visit) {
    check_heading(file);
    if (file.size() <= mark.size()) return;
    ByteSpan rest = file.subspan(mark.size() + 1);
    try {
        while (rest.size() >= frame_bytes) {
            const std::size_t size = number_in(rest.first(size_bytes));
            require(rest[size_bytes] == check_of_size(size));
            if (rest.size() - frame_bytes < size) break;
            const ByteSpan payload = rest.subspan(frame_bytes, size);
            require(number_in(rest.subspan(size_bytes + 1, checksum_bytes)) ==
                    checksum_of(payload));
            ReplayBlock block = block_in(payload);
            visit(block);
            rest = rest.subspan(frame_bytes + size);
        }
    } catch (const Malformed&) {
        if (ends_in_blanks(rest)) return;
        throw BadReplay("damaged",
                        fmt::format("it is damaged in the part that begins at byte {} of {}",
                                    file.size() - rest.size(), file.size()));
    }
}

}  // namespace lanekeep
