// Apart from match.cpp only so that the rest of the rules compile without cereal.
#include "server/match/match.hpp"
#include "shared/protocol/archive.hpp"
#include "shared/protocol/wire_fields.hpp"

namespace lanekeep {

Bytes Match::state() const {
    Bytes bytes;
    WireWriter writer(bytes);
    writer(world_, spawner_, waves_, warlord_);
    return bytes;
}

Digest MatchPlan::content() const {
    Bytes bytes;
    WireWriter writer(bytes);
    WireFields fields(writer);
    for (UnitType type : catalog->authored()) type.describe(fields);
    Level(*level).describe(fields);
    writer(level->draftable);
    return digest_of(bytes);
}

Transcript Match::transcript() const {
    return {rules_version, plan_.content(), plan_.level->id, plan_.difficulty,
            plan_.seats,   plan_.seed,      journal_.bytes()};
}

}  // namespace lanekeep
