// A room is stored as a checkpoint, and a log of the commands and the ticks since.

#include "server/rooms/room.hpp"
#include "shared/protocol/archive.hpp"

namespace lanekeep {
namespace {

constexpr std::uint32_t checkpoint_version = 1;
constexpr Tick between_checkpoints = tick_of(30_s);  // Bounds the log, and so a restart's work.
constexpr Tick between_time_entries = tick_of(1_s);

}  // namespace

struct Room::Saved {
    std::uint32_t version = checkpoint_version;
    std::uint32_t rules = rules_version;
    RoomPlan plan;
    RoomInfo info;
    Seating seating;
    std::uint32_t matches_played = 0;
    std::uint64_t seed = 0;
    Bytes state;
    Journal journal;

    void serialize(auto& archive) {
        archive(version);
        require(version == checkpoint_version);
        archive(rules, plan.seats, plan.seed, plan.has_lobby, plan.limit_commands,
                plan.starts_alone, plan.made_by, info, seating, matches_played, seed, state,
                journal);
    }

    /// The bytes end in their own digest, as SQLite checks only its structure.
    [[nodiscard]] Bytes sealed() const {
        Bytes bytes = to_bytes(*this);
        std::ranges::copy(digest_of(bytes), std::back_inserter(bytes));
        return bytes;
    }

    static Saved unsealed(const Checkpoint& checkpoint, const Offer& offer) {
        const ByteSpan bytes = checkpoint.state;
        require(bytes.size() > sizeof(Digest));
        const ByteSpan content = bytes.first(bytes.size() - sizeof(Digest));
        require(std::ranges::equal(digest_of(content), bytes.last(sizeof(Digest))));
        Saved saved;
        WireReader{content}(saved);
        saved.plan.code = checkpoint.code;
        saved.plan.level = offer.pack->find_level(saved.info.level);
        require(saved.plan.level != nullptr && saved.plan.seats <= max_partners &&
                saved.seating.owner() < max_seats);
        if (saved.rules != rules_version) saved.journal.forget();
        return saved;
    }
};

Checkpoint Room::checkpoint() {
    needs_checkpoint_ = false;
    unlogged_.reset();
    set_back_ = set_back_ && checkpoint_tick_ == match_.world().tick;
    checkpoint_tick_ = logged_tick_ = match_.world().tick;
    const Saved saved{.plan = plan_,
                      .info = info_,
                      .seating = seating_,
                      .matches_played = audience_.matches_played(),
                      .seed = match_.plan().seed,
                      .state = match_.state(),
                      .journal = match_.journal()};
    return {plan_.code, offer_->digest, saved.sealed()};
}

std::optional<std::pair<Write, Storage::Haste>> Room::take_unsaved() {
    using enum Storage::Haste;
    const Tick tick = match_.world().tick;
    if (needs_checkpoint_) return std::pair{checkpoint(), awaited};
    const Storage::Haste haste = unlogged_ ? awaited : can_wait;
    // Rooms that began together, as after a restart, must not all fall due together.
    const auto early = static_cast<Tick>(match_.plan().seed % (between_checkpoints / 3));
    if (tick - checkpoint_tick_ >= between_checkpoints - early)
        return std::pair{checkpoint(), haste};
    if (!unlogged_ && tick - logged_tick_ < between_time_entries) return std::nullopt;
    logged_tick_ = tick;
    Bytes entry;
    WireWriter{entry}(tick, std::exchange(unlogged_, std::nullopt));
    return std::pair{LogEntry{plan_.code, std::move(entry)}, haste};
}

Room::Room(const Stored::Room& stored, const std::shared_ptr<const Offer>& offer,
           Connections& connections, Instant now)
    : Room(Saved::unsealed(stored.checkpoint, *offer), stored, offer, connections, now) {}

Room::Room(Saved saved, const Stored::Room& stored, std::shared_ptr<const Offer> offer,
           Connections& connections, Instant now)
    : plan_(std::move(saved.plan)),
      offer_(std::move(offer)),
      connections_(connections),
      info_(saved.info),
      match_(offer_->plan(plan_.level, plan_.seats, saved.seed, info_.difficulty), saved.state,
             std::move(saved.journal)),
      seating_(std::move(saved.seating)),
      audience_(match_.world()),
      set_back_(saved.rules != rules_version && !stored.log.empty()),
      occupied_at_(now) {
    // Under other rules the same commands could give another match.
    if (saved.rules == rules_version) {
        for (const Bytes& entry : stored.log) replay(entry);
    }
    const std::vector<Seat> seats = match_.world().seats;
    for (SeatId seat = 0; seat < static_cast<SeatId>(seats.size()); ++seat) {
        if (seats[seat].presence == Presence::here)
            vacate(seat, seats[seat].stand_in ? Presence::excused : Presence::away);
    }
    audience_ = Audience(match_.world(), saved.matches_played);
    checkpoint_tick_ = match_.world().tick;
}

void Room::replay(ByteSpan entry) {
    Tick tick = 0;
    std::optional<Accepted> accepted;
    WireReader{entry}(tick, accepted);
    const World& world = match_.world();
    require(tick - world.tick <= between_checkpoints);
    while (world.tick < tick && world.phase() == Phase::playing) match_.advance();
    if (!accepted) return;

    const auto& [by, order] = *accepted;
    Holder* holder = by.seat < max_seats ? seating_.holder(by) : nullptr;
    require(holder != nullptr);
    match_.perform(Played{by.seat, order.command});
    // Refusals are not logged, so those in between were refused for reasons now forgotten.
    const Sequence skipped = order.sequence - std::exchange(holder->last_sequence, order.sequence);
    for (Sequence back = 1; back < std::min<Sequence>(skipped, max_commands_in_flight); ++back)
        holder->verdicts[(order.sequence - back) % max_commands_in_flight] = Refusal::interrupted;
    holder->verdicts[order.sequence % max_commands_in_flight].reset();
}

}  // namespace lanekeep
