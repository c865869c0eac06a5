#pragma once

#include <functional>
#include <list>
#include <map>

#include "client/player/player.hpp"
#include "server/rooms/server.hpp"
#include "shared/net/memory_link.hpp"

namespace lanekeep {

/// The real server and real clients on a fake clock and a seeded network. It checks each step that
/// any client holds against the server's world as it was when that step was sealed.
class Rig {
public:
    static constexpr Address server_address{.host = 1, .port = default_port};

    struct Client : PlayerListener {
        Client(Rig& owner, Address address, PlayerPlan plan);

        Rig& rig;
        MemoryLink link;
        Player player;
        std::vector<Answer> answers;
        std::vector<Notice> notices;
        int keyframes = 0;
        bool running = true;  ///< Otherwise it has crashed, and neither sends nor reads.
        PlayerListener* also_tell = nullptr;

        [[nodiscard]] const View& view() const { return player.replica().view(); }
        [[nodiscard]] bool seated() const { return player.contact() == Contact::seated; }
        /// Why it ended, if it has.
        [[nodiscard]] std::optional<Goodbye> goodbye() const;

        void on_keyframe(const Keyframe& keyframe) override;
        void on_step(const Step& step) override;
        void on_answer(const Answer& answer) override;
        void on_notice(const Notice& notice) override;

        template <class Kind>
        [[nodiscard]] std::vector<Kind> told() const {
            std::vector<Kind> found;
            for (const Notice& notice : notices) {
                if (const auto* one = std::get_if<Kind>(&notice)) found.push_back(*one);
            }
            return found;
        }
    };

    explicit Rig(std::shared_ptr<const Pack> pack, ServerSettings settings = {},
                 std::uint64_t seed = 1);

    MemoryNetwork network;
    ServerKey key = ServerKey::generate();
    int steps_checked = 0;
    int steps_differing = 0;
    bool checking = true;
    Elapsed period = 10ms;  ///< How often everything is pumped.
    std::function<void(const World&)> on_sealed;

    [[nodiscard]] Server& server() { return *server_; }
    /// As if it were killed: another takes its address, and what its storage holds.
    void restart(std::shared_ptr<const Pack> pack);
    /// The only one.
    [[nodiscard]] const World& world() const { return server_->rooms().at(0)->match().world(); }

    /// Runs until it is seated or refused. Each gets its own host unless one is named.
    Client& join(PlayerPlan plan, std::uint32_t host = 0);
    /// Two clients in a new room, playing.
    std::pair<Client&, Client&> pair(std::optional<std::uint64_t> seed = 1);

    void run(Elapsed time);
    /// False if `limit` passed first.
    bool run_until(const std::function<bool()>& done, Elapsed limit);
    /// Sends a command and runs until it is answered.
    Verdict command(Client& client, const Command& command);

private:
    struct Tap : MemoryLink {
        explicit Tap(Rig& owner) : MemoryLink(owner.network, server_address), rig(owner) {}
        void send(PeerId peer, Channel channel, ByteSpan message) override;
        Rig& rig;
    };

    void check(const Player& player);

    ServerSettings settings_;
    std::unique_ptr<Tap> tap_;
    std::unique_ptr<Server> server_;
    std::list<Client> clients_;
    std::map<std::pair<std::string, StepNumber>, View> truth_;
};

}  // namespace lanekeep
