#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "shared/support/bytes.hpp"

namespace lanekeep {

/// Numbers the writes, from 1.
using Serial = std::uint64_t;

/// A room as it was at one moment. It replaces all that was stored of the room before.
struct Checkpoint {
    std::string code;
    std::string pack;  ///< Its digest.
    Bytes state;
};

/// Something that happened in a room since its checkpoint.
struct LogEntry {
    std::string code;
    Bytes bytes;
};

struct ClosedRoom {
    std::string code;
};

struct StoredPack {
    std::string digest;
    Bytes text;
};

struct Bans {
    std::set<std::string> addresses;
};

struct Records {
    struct Entry {
        std::string level;
        std::string difficulty;
        std::int64_t match = 0;  ///< Tells one match from another, so that it has one entry.
        std::string players;
        int waves = 0;

        bool operator==(const Entry&) const = default;
    };
    std::vector<Entry> entries;
};

using Write = std::variant<Checkpoint, LogEntry, ClosedRoom, StoredPack, Bans, Records>;

struct Stored {
    struct Room {
        Checkpoint checkpoint;
        std::vector<Bytes> log;
    };
    std::map<std::string, Room> rooms;   ///< By code.
    std::map<std::string, Bytes> packs;  ///< By digest.
    Bans bans;
    Records records;
};

/// Where a server keeps what must outlive it. No call but `load` waits for a disk.
class Storage {
public:
    enum class Haste : std::uint8_t { awaited, can_wait };

    virtual ~Storage() = default;
    /// Once, before any write.
    [[nodiscard]] virtual Stored load() = 0;
    virtual Serial write(Write write, Haste haste) = 0;
    /// Every write up to this one is safe.
    [[nodiscard]] virtual Serial committed() const = 0;
    /// Writes are kept and tried again, but nobody should wait for them.
    [[nodiscard]] virtual bool failing() const = 0;
};

}  // namespace lanekeep
