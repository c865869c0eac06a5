#pragma once

#include <utility>

#include "server/store/storage.hpp"
#include "shared/support/variants.hpp"

namespace lanekeep {

/// A disk that commits when a test says so.
class MemoryStorage final : public Storage {
public:
    Stored disk;
    bool prompt = true;  ///< It commits each write at once.
    bool broken = false;

    void commit() {
        const Overloaded apply{
            [&](Checkpoint& checkpoint) { disk.rooms[checkpoint.code] = {checkpoint, {}}; },
            [&](LogEntry& entry) { disk.rooms.at(entry.code).log.push_back(entry.bytes); },
            [&](ClosedRoom& closed) { disk.rooms.erase(closed.code); },
            [&](StoredPack& pack) { disk.packs[pack.digest] = pack.text; },
            [&](Bans& bans) { disk.bans = bans; },
            [&](Records& records) { disk.records = records; },
        };
        for (Write& write : std::exchange(queue_, {})) std::visit(apply, write);
        committed_ = issued_;
    }

    /// Whatever was not committed is lost.
    Stored load() override {
        queue_.clear();
        issued_ = committed_ = 0;
        return disk;
    }

    Serial write(Write write, Haste /*haste*/) override {
        queue_.push_back(std::move(write));
        ++issued_;
        if (prompt) commit();
        return issued_;
    }

    [[nodiscard]] Serial committed() const override { return committed_; }
    [[nodiscard]] bool failing() const override { return broken; }

private:
    std::vector<Write> queue_;
    Serial issued_ = 0;
    Serial committed_ = 0;
};

}  // namespace lanekeep
