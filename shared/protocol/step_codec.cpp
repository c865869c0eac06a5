// A step is its changes, each behind a short code for its kind, then an end code and perhaps a
// checksum. docs/protocol.md has the layout. Any change to it needs a new protocol version.
#include "shared/protocol/step_codec.hpp"

#include "shared/protocol/messages.hpp"
#include "shared/protocol/validity.hpp"
#include "shared/support/overloaded.hpp"

namespace lanekeep {
namespace {

constexpr std::size_t end_of_step = std::variant_size_v<Change>;

/// Describes each change once, for writing and for reading. When reading, the value passed in is
/// only a placeholder, so no branch may depend on it except through what the coder returns.
template <class Coder>
class ChangeCoder {
public:
    ChangeCoder(Coder& coder, const Setup& setup, const View& view)
        : coder_(coder), setup_(setup), view_(view) {}

    /// The three commonest kinds take two bits; the rest share the fourth code.
    std::size_t kind(std::size_t index) {
        constexpr std::size_t common = 3;
        const std::size_t first = coder_.bits(std::min(index, common), 2);
        if (first < common) return first;
        if (code_flag(coder_, index == end_of_step)) return end_of_step;
        std::size_t rare = index - common;
        code_ranked(coder_, rare, end_of_step - common);
        return common + rare;
    }

    void operator()(Advance& advance) {
        code_near(coder_, advance.ticks, 1);
        require(advance.ticks > 0 && advance.ticks <= last_tick - view_.tick);
    }

    void operator()(Appearance& appearance) {
        Seen& entity = appearance.entity;
        const Seen* source = maybe_entity(appearance.source);
        const Seen usual =
            source != nullptr ? usual_offspring(*source, entity) : usual_arrival(entity);
        if (code_flag(coder_, entity == usual)) {
            entity = usual;
        } else {
            code_near(coder_, entity.id, usual.id);
            differences(entity, usual);
        }
        require(entity.id > view_.last_id && view_.entities.size() < max_entities &&
                is_valid(setup_, entity));
    }

    void operator()(Update& update) {
        differences(update.entity, known_entity(update.entity.id));
        require(is_valid(setup_, update.entity));
    }

    void operator()(Removal& removal) {
        known_entity(removal.id);
        code_ranked(coder_, removal.fate, static_cast<std::size_t>(Fate::count));
        if (removal.fate == Fate::struck) maybe_entity(removal.target);
        if (removal.fate == Fate::collected || removal.fate == Fate::dismissed) {
            // One past the seats stands for a unit that did it by itself.
            const std::size_t seats = view_.seats.size();
            std::size_t by = std::min<std::size_t>(removal.by, seats);
            code_below(coder_, by, seats + 1);
            removal.by = by < seats ? static_cast<SeatId>(by) : no_seat;
        }
    }

    void operator()(Cue& cue) {
        code_below(coder_, cue.name, setup_.catalog->cues().size());
        maybe_entity(cue.source);
        maybe_entity(cue.target);
        code_near(coder_, cue.amount, 0);
    }

    void operator()(Standing& standing) {
        code_below(coder_, standing.phase, static_cast<std::size_t>(Phase::count));
        code_near(coder_, standing.progress, view_.standing.progress + 1);
        if_changed(standing.paused_by, no_seat,
                   [&] { code_below(coder_, standing.paused_by, view_.seats.size()); });
        standing.double_speed = code_flag(coder_, standing.double_speed);
        if_changed(standing.course, view_.standing.course, [&] { whole(standing.course); });
        require(is_valid(setup_, standing.course));
    }

    void operator()(SeatChange& change) {
        // The position after the last adds a seat.
        code_below(coder_, change.id, std::min<std::size_t>(view_.seats.size() + 1, max_seats));
        const Seat before = change.id < view_.seats.size() ? view_.seats[change.id] : Seat{};
        Seat& seat = change.seat;
        if (code_flag(coder_, differs_only_in_play(seat, before))) {
            Seat played = before;
            seat.cards.resize(before.cards.size());
            played.gold = seat.gold;
            code_near(coder_, played.gold, before.gold);
            for (std::size_t index = 0; index < played.cards.size(); ++index) {
                played.cards[index].ready_at = seat.cards[index].ready_at;
                code_near(coder_, played.cards[index].ready_at, before.cards[index].ready_at);
            }
            seat = std::move(played);
        } else {
            whole(seat);
        }
        require(is_valid(setup_, seat));
    }

private:
    static bool differs_only_in_play(Seat seat, const Seat& before) {
        if (seat.cards.size() != before.cards.size()) return false;
        seat.gold = before.gold;
        for (std::size_t index = 0; index < seat.cards.size(); ++index) {
            seat.cards[index].ready_at = before.cards[index].ready_at;
        }
        return seat == before;
    }

    /// Rare enough to go in its message form.
    template <class Value>
    void whole(Value& value) {
        Bytes bytes = encode(value);
        auto size = static_cast<std::uint16_t>(bytes.size());
        code_near(coder_, size, 0);
        bytes.resize(size);
        for (std::uint8_t& byte : bytes) byte = coder_.bits(byte, 8);
        auto decoded = decode<Value>(bytes);
        if (!decoded) throw Malformed();
        value = std::move(*decoded);
    }

    /// An entity goes by its position in the view, which takes far fewer bits than its id.
    const Seen& known_entity(EntityId& id) {
        const auto& entities = view_.entities;
        std::size_t index = 0;
        if constexpr (std::is_same_v<Coder, BitWriter>) index = view_.find(id) - entities.data();
        code_below(coder_, index, entities.size());
        id = entities[index].id;
        return entities[index];
    }

    const Seen* maybe_entity(EntityId& id) {
        if (code_flag(coder_, id != nobody && view_.find(id) != nullptr)) return &known_entity(id);
        id = nobody;
        return nullptr;
    }

    Seen usual(TypeId type, Team team, Point origin) {
        Seen entity = newborn(setup_, type, team, origin, view_.tick);
        entity.id = view_.last_id + 1;
        return entity;
    }

    /// "This shooter fired" is all that most appearances need to say.
    Seen usual_offspring(const Seen& source, const Seen& entity) {
        const TypeId likely = setup_.type_of(source).fires.value_or(setup_.catalog->coin());
        TypeId type = entity.type;
        if (code_flag(coder_, type == likely)) {
            type = likely;
        } else {
            code_below(coder_, type, setup_.catalog->size());
        }
        return usual(type, source.team, source.motion.position_at(view_.now(), setup_.field));
    }

    /// Most arrive on the half-cell grid; `differences` corrects the rest.
    Seen usual_arrival(const Seen& entity) {
        constexpr Distance grid = cell_size / 2;
        TypeId type = entity.type;
        code_below(coder_, type, setup_.catalog->size());
        int across = std::clamp(entity.motion.path.from.x / grid, 0, 63);
        int down = std::clamp(entity.motion.path.from.y / grid, 0, 15);
        code_below(coder_, across, 64);
        code_below(coder_, down, 16);
        return usual(type, team_of((*setup_.catalog)[type].kind), {across * grid, down * grid});
    }

    /// Codes `part` only if it is not as `before`.
    template <class Part>
    void if_changed(Part& part, const Part& before, auto code_part) {
        if (code_flag(coder_, part != before)) {
            code_part();
        } else {
            part = before;
        }
    }

    void differences(Seen& entity, const Seen& before) {
        if (code_flag(coder_, std::tie(entity.type, entity.team, entity.owner, entity.value) !=
                                  std::tie(before.type, before.team, before.owner, before.value))) {
            code_near(coder_, entity.type, before.type);
            code_below(coder_, entity.team, static_cast<std::size_t>(Team::count));
            code_below(coder_, entity.owner, no_seat + 1);
            code_near(coder_, entity.value, before.value);
            require(entity.type < setup_.catalog->size());
        } else {
            std::tie(entity.type, entity.team, entity.owner, entity.value) =
                std::tie(before.type, before.team, before.owner, before.value);
        }
        if_changed(entity.pose, before.pose,
                   [&] { code_below(coder_, entity.pose, static_cast<std::size_t>(Pose::count)); });
        code_near(coder_, entity.statuses, before.statuses);
        if_changed(entity.motion, before.motion,
                   [&] { motion(entity.motion, before.motion, setup_.type_of(entity).speed); });
        if_changed(entity.vitals, before.vitals, [&] { vitals(entity.vitals, before.vitals); });
    }

    /// Data mostly holds whole numbers, which need no digits for their thousandths.
    void round_number(std::int32_t& value, std::int32_t expected) {
        const std::int64_t offset = std::int64_t{value} - expected;
        if (!code_flag(coder_, offset % thousand == 0)) {
            code_near(coder_, value, expected);
            return;
        }
        auto wholes = static_cast<std::int32_t>(offset / thousand);
        code_near(coder_, wholes, 0);
        const std::int64_t coded = expected + std::int64_t{wholes} * thousand;
        require(std::in_range<std::int32_t>(coded));
        value = static_cast<std::int32_t>(coded);
    }

    void motion(Motion& motion, const Motion& before, Speed usual_rate) {
        if_changed(motion.path, before.path, [&] {
            round_number(motion.path.from.x, before.path.from.x);
            round_number(motion.path.from.y, before.path.from.y);
            round_number(motion.path.to.x, motion.path.from.x);
            round_number(motion.path.to.y, motion.path.from.y);
            code_near(coder_, motion.path.road, before.path.road);
        });
        code_near(coder_, motion.distance, before.distance_at(view_.now()));
        round_number(motion.rate, code_flag(coder_, motion.rate == 0) ? 0 : usual_rate);
        round_number(motion.acceleration, 0);
        code_near(coder_, motion.since, motion.moving() ? view_.tick : 0);
    }

    void vitals(Vitals& vitals, const Vitals& before) {
        const Vitals drained = before.at(view_.now());
        round_number(vitals.health, drained.health);
        round_number(vitals.armour, drained.armour);
        round_number(vitals.drain, code_flag(coder_, vitals.drain == 0) ? 0 : before.drain);
        code_near(coder_, vitals.since, vitals.drain != 0 ? view_.tick : 0);
    }

    Coder& coder_;
    const Setup& setup_;
    const View& view_;
};

std::uint32_t checksum_of(const View& view) {
    const std::uint64_t hash = hash_bytes(encode(view));
    return static_cast<std::uint32_t>(hash ^ (hash >> 32));
}

}  // namespace

void StepEncoder::add(Change change) {
    ChangeCoder coder(writer_, *setup_, view_);
    coder.kind(change.index());
    std::visit(coder, change);
    apply(*setup_, view_, change);
}

Bytes StepEncoder::finish_step(bool with_checksum) {
    ChangeCoder(writer_, *setup_, view_).kind(end_of_step);
    if (code_flag(writer_, with_checksum)) writer_.bits(checksum_of(view_), 32);
    return writer_.take();
}

Decoded decode_step(const Setup& setup, View& view, ByteSpan step, std::vector<Change>& changes) {
    try {
        BitReader reader(step);
        ChangeCoder coder(reader, setup, view);
        for (std::size_t kind = coder.kind(0); kind != end_of_step; kind = coder.kind(0)) {
            require(changes.size() < 8 * max_entities);
            Change& change = changes.emplace_back(variant_at<Change>(kind));
            std::visit(coder, change);
            apply(setup, view, change);
        }
        const bool differs = code_flag(reader, false) && reader.bits(0, 32) != checksum_of(view);
        require(reader.at_end());
        return differs ? Decoded::checksum_differs : Decoded::fine;
    } catch (const Malformed&) {
        return Decoded::malformed;
    }
}

}  // namespace lanekeep
