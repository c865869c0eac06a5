#include <map>

#include "server/match/match.hpp"
#include "shared/protocol/archive.hpp"
#include "shared/protocol/validity.hpp"
#include "shared/protocol/wire_catalog.hpp"
#include "shared/protocol/wire_fields.hpp"

namespace lanekeep {

Bytes Match::state() const {
    Bytes bytes;
    WireWriter writer(bytes);
    writer(static_cast<const Battlefield&>(world_), spawner_, waves_, warlord_);
    world_.each_pool([&](std::string_view name, const auto& pool) {
        if (!pool.entries.empty()) writer(std::string(name), to_bytes(pool));
    });
    return bytes;
}

Match::Match(MatchPlan plan, ByteSpan state, Journal journal) : Match(std::move(plan)) {
    journal_ = std::move(journal);
    WireReader reader(state);
    reader(static_cast<Battlefield&>(world_), spawner_, waves_, warlord_);
    require(is_valid(world_.setup(), world_.view()) && world_.find(castle_id) != nullptr);
    world_.rederive();

    std::map<std::string, Bytes, std::less<>> pools;
    while (!reader.at_end()) {
        std::string name;
        reader(name);
        reader(pools[name]);
    }
    world_.each_pool([&](std::string_view name, auto& pool) {
        pool = {};
        const auto stored = pools.find(name);
        if (stored == pools.end()) return;
        WireReader(stored->second)(pool);
        for (const auto& entry : pool.entries) require(entry.slot < world_.entities.size());
        pools.erase(stored);
    });
    require(pools.empty());
}

Digest MatchPlan::content() const {
    Bytes bytes = *wire_form(catalog);
    WireWriter writer(bytes);
    WireFields fields(writer);
    Level(*level).describe(fields);
    writer(level->draftable);
    return digest_of(bytes);
}

Transcript Match::transcript() const {
    return {rules_version, plan_.content(), plan_.level->id, plan_.difficulty,
            plan_.seats,   plan_.seed,      journal_.bytes()};
}

}  // namespace lanekeep
