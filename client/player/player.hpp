#pragma once

#include <functional>
#include <string>
#include <variant>

#include "client/player/command_queue.hpp"
#include "client/player/dialler.hpp"
#include "client/player/replica.hpp"
#include "shared/protocol/liveness.hpp"

namespace lanekeep {

enum class Contact : std::uint8_t { connecting, seated, reconnecting, ended };

/// Each is told once, in the order that it took effect on the replica.
class PlayerListener {
public:
    virtual ~PlayerListener() = default;
    virtual void on_keyframe(const Keyframe& /*keyframe*/) {}
    virtual void on_step(const Step& /*step*/) {}
    virtual void on_answer(const Answer& /*answer*/) {}
    virtual void on_notice(const Notice& /*notice*/) {}
};

struct PlayerPlan {
    Join join;
    std::optional<PublicKey> server_key;  ///< Empty: trust the first one seen.
    Elapsed patience = 30s;               ///< How long to keep reconnecting.
};

struct Traffic {
    std::uint64_t bytes_received = 0;  ///< Of messages, before sealing and headers.
    std::uint64_t step_bytes = 0;      ///< Those that carried steps, repeats included.
    std::uint64_t steps = 0;
    int reconnects = 0;
};

/// One seat's end of the protocol, for the window and for every bot alike. It takes a seat, keeps
/// a replica, and comes back by itself when the link fails. It owns no thread, socket or clock.
class Player : private LinkListener {
public:
    static constexpr Elapsed unreachable_after = 4s;

    Player(Link& carrier, PlayerPlan plan, PlayerListener& listener, Instant now);

    /// Nothing happens until the address is known. Another one later follows a server that has
    /// moved.
    void connect(Address address);
    void pump(Instant now);

    Ticket send(const Command& command);
    /// For what is not a command, such as chat. Unlike a command, it is lost if the link is down.
    void tell(const ToServer& message);
    /// Starts on the art that a menu named. It goes on from where it was after a reconnect.
    void fetch_art(std::size_t bytes);
    /// Gives up the seat. The player ends once the server has agreed, or has had time to.
    void leave();
    void give_up(Goodbye why);

    [[nodiscard]] Contact contact() const { return contact_; }
    /// Why it ended, or is reconnecting.
    [[nodiscard]] Goodbye goodbye() const { return goodbye_; }
    [[nodiscard]] const Replica& replica() const { return replica_; }
    /// As much as has come.
    [[nodiscard]] const Bytes& art() const { return art_; }
    /// `no_seat` for a spectator.
    [[nodiscard]] SeatId seat() const { return seat_; }
    [[nodiscard]] const std::string& room() const { return plan_.join.room; }
    [[nodiscard]] const SeatToken& token() const { return plan_.join.token; }
    /// The key that the server showed last, even if it was refused.
    [[nodiscard]] const PublicKey& server_key() const { return shown_key_; }
    [[nodiscard]] const Traffic& traffic() const { return traffic_; }
    [[nodiscard]] Elapsed round_trip() const { return link_.round_trip(peer_.value_or(0)); }

private:
    void on_open(PeerId peer) override;
    void on_message(PeerId peer, Channel channel, ByteSpan bytes) override;
    void on_close(PeerId peer, Goodbye why) override;

    // Each returns false if the message is out of place.
    bool receive(const Seated& seated);
    bool receive(const Result& result);
    bool receive(Steps steps);
    bool receive(const Probe& probe);
    bool receive(const Chunk& chunk);
    bool receive(const ArtChunk& chunk);
    bool receive(const Notice& notice);

    void transmit(const ToServer& message);
    void catch_up();
    void send_orders();
    void acknowledge();
    void send_ack(Ack::Want want);
    void seek_connection();
    void lose_connection();

    SealedLink link_;
    PlayerPlan plan_;
    PlayerListener& listener_;
    Dialler dialler_;
    std::optional<Address> address_;
    std::optional<PeerId> peer_;
    PublicKey shown_key_{};

    Contact contact_ = Contact::connecting;
    Goodbye goodbye_ = Goodbye::timed_out;
    bool admitted_ = false;  ///< On this connection.
    SeatId seat_ = no_seat;

    Replica replica_;
    StepNumber heard_ = 0;  ///< See Ack.
    CommandQueue commands_;
    Bytes parcel_;
    Bytes art_;
    std::size_t art_bytes_ = 0;
    Liveness liveness_;
    Traffic traffic_;
    bool ack_wanted_ = false;  ///< After a probe, or a chunk: an Ack brings the next ones.
    Instant now_;
    Instant lost_at_;
    Instant acked_at_;
    Instant asked_at_;
    std::optional<Instant> leaving_by_;
};

}  // namespace lanekeep
