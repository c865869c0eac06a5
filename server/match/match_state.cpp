// Apart from match.cpp only so that the rest of the rules compile without cereal.
#include "server/match/match.hpp"
#include "shared/protocol/archive.hpp"

namespace lanekeep {

Bytes Match::state() const {
    Bytes bytes;
    Writer writer(bytes);
    writer(world_, spawner_);
    return bytes;
}

}  // namespace lanekeep
