#pragma once

// The one header through which a client reaches the server.

#include <memory>

#include "shared/content/pack.hpp"
#include "shared/net/crypto.hpp"
#include "shared/net/link.hpp"
#include "shared/protocol/changes.hpp"
#include "shared/protocol/commands.hpp"
#include "shared/protocol/staging.hpp"
#include "shared/protocol/transcript.hpp"
#include "shared/support/named_error.hpp"

namespace lanekeep {

/// The real server on a real socket, on a thread of its own until it is destroyed.
class HostedServer {
public:
    /// Throws if the address cannot be used. `name` is what the LAN list shows. It keeps its rooms
    /// in `state`, and takes up those that are there.
    HostedServer(std::shared_ptr<const Pack> pack, const ServerKey& key, Address listen,
                 std::string name, const FilePath& state);
    ~HostedServer();

    [[nodiscard]] std::uint16_t port() const;
    /// A server that began on loopback takes calls from elsewhere too. It moves to the usual port
    /// if it can, as that is the one that players forward.
    void open_to_network();

private:
    class Loop;
    std::unique_ptr<Loop> loop_;
};

class Match;
using SavedMatch = std::shared_ptr<const Match>;

/// The real server on any link, which runs only when it is pumped.
class OfflineServer {
public:
    OfflineServer(std::shared_ptr<const Pack> pack, Link& link);
    ~OfflineServer();

    void pump(Instant now);
    /// Sends the state as it is now, without waiting for the next step to be due.
    void publish(Instant now);

    // What no online server offers. Each throws if the room has closed.
    [[nodiscard]] Verdict stage(const std::string& room, const Staging& staging, Instant now);
    [[nodiscard]] StepNumber newest_step(const std::string& room);
    [[nodiscard]] EntityId last_id(const std::string& room);
    [[nodiscard]] SavedMatch save(const std::string& room);
    void restore(const std::string& room, const SavedMatch& saved, Instant now);
    /// The same level from its start. With no seed, it has the same one as before.
    void reset(const std::string& room, std::optional<std::uint64_t> seed, Instant now);

private:
    std::unique_ptr<class Server> server_;
};

/// Why a match cannot be simulated again, as a name such as "other_pack" and in words.
struct CannotRerun : NamedError {
    using NamedError::NamedError;
};

/// A finished match, simulated again from its transcript. Any call may throw CannotRerun.
class Rerun {
public:
    Rerun(const Pack& pack, const Transcript& transcript);
    ~Rerun();

    /// With every deed of that tick done. It stops short if the match does. Ticks may not go back.
    [[nodiscard]] View view_at(Tick tick);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace lanekeep
