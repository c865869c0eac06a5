#include "shared/protocol/change_coder.hpp"

#include "shared/protocol/malformed.hpp"
#include "shared/protocol/messages.hpp"
#include "shared/protocol/validity.hpp"

namespace lanekeep {
namespace {

// These wrap, so that whatever is read is a number. Its range is checked afterwards.

std::int32_t plus(std::int64_t a, std::int64_t b) { return static_cast<std::int32_t>(a + b); }
std::int32_t minus(std::int64_t a, std::int64_t b) { return static_cast<std::int32_t>(a - b); }

/// Calls `visit(part, usual)` for each number of an entity. What is usual may follow from the parts
/// before it, which a reader has by then.
void each_part(Seen& entity, const Seen& before, Tick now, auto visit) {
    visit(entity.id, before.id);
    visit(entity.type, before.type);
    visit(entity.team, before.team);
    visit(entity.owner, before.owner);
    visit(entity.pose, before.pose);
    visit(entity.statuses, before.statuses);
    visit(entity.value, before.value);

    Motion& motion = entity.motion;
    const Motion& was = before.motion;
    visit(motion.path.road, was.path.road);
    visit(motion.path.from.x, was.path.from.x);
    visit(motion.path.from.y, was.path.from.y);
    const Point end = motion.path.from == was.path.from ? was.path.to : motion.path.from;
    visit(motion.path.to.x, end.x);
    visit(motion.path.to.y, end.y);
    bool restarted = std::tie(motion.distance, motion.rate, motion.acceleration, motion.since) !=
                     std::tie(was.distance, was.rate, was.acceleration, was.since);
    visit(restarted, false);
    visit(motion.rate, was.rate);
    visit(motion.acceleration, was.acceleration);
    const Distance come = motion.path.from == was.path.from ? was.distance_at(moment_of(now)) : 0;
    visit(motion.distance, restarted ? come : was.distance);
    const Tick restarted_at = motion.moving() ? now : 0;
    visit(motion.since, restarted ? restarted_at : was.since);

    Vitals& vitals = entity.vitals;
    bool touched = vitals != before.vitals;
    visit(touched, false);
    const Vitals left = touched ? before.vitals.at(moment_of(now)) : before.vitals;
    visit(vitals.health, left.health);
    visit(vitals.armour, left.armour);
    visit(vitals.drain, before.vitals.drain);
    visit(vitals.since, touched && vitals.drain != 0 ? now : left.since);
}

bool differs_only_in_play(Seat seat, const Seat& before) {
    if (seat.cards.size() != before.cards.size()) return false;
    seat.gold = before.gold;
    for (std::size_t index = 0; index < seat.cards.size(); ++index)
        seat.cards[index].ready_at = before.cards[index].ready_at;
    return seat == before;
}

}  // namespace

std::int32_t ChangeCoder::number(Number which, Context context, std::int32_t value,
                                 std::int32_t usual) {
    Habit& habit = odds_.habits[context_of(which, context)];
    return plus(usual, odds_of(which).code(coder_, minus(value, usual), habit));
}

template <class Value>
void ChangeCoder::below(Number which, Context context, Value& value, auto count) {
    const std::int32_t coded = number(which, context, static_cast<std::int32_t>(value));
    require(coded >= 0 && coded < static_cast<std::int32_t>(count));
    value = static_cast<Value>(coded);
}

ChangeKind ChangeCoder::kind(ChangeKind value, Context after) {
    below(Number::kind, after, value, ChangeKind::count);
    require(value != ChangeKind::advance);
    return value;
}

/// Its role, and how many of that role are older.
EntityId ChangeCoder::entity(EntityId id, Context context) {
    Role role = Role::count;
    std::int32_t rank = 0;
    if (!coder_.reading() && id != nobody) {
        const std::size_t slot = view_.slot_of(id);
        role = foresight_.role_at(slot);
        for (std::size_t older = 0; older < slot; ++older)
            rank += foresight_.role_at(older) == role ? 1 : 0;
    }
    below(Number::role, context, role, static_cast<int>(Role::count) + 1);
    if (role == Role::count) return nobody;
    rank = number(Number::rank, context_of(context, role), rank);
    if (!coder_.reading()) return id;
    for (std::size_t slot = 0; slot < view_.entities.size() && rank >= 0; ++slot) {
        if (foresight_.role_at(slot) == role && rank-- == 0) return view_.entities[slot].id;
    }
    throw Malformed();
}

void ChangeCoder::contents(Change& change, EntityId subject, Context after) {
    after_ = after;
    const Seen* seen = subject != nobody ? view_.find(subject) : nullptr;
    std::visit(
        [&](auto& one) {
            if constexpr (!std::is_same_v<decltype(one), Advance&>) this->code(one, seen);
        },
        change);
}

void ChangeCoder::code(Appearance& appearance, const Seen* source) {
    Seen& entity = appearance.entity;
    appearance.source = source != nullptr ? source->id : nobody;
    const Context origin = source != nullptr ? context_of(source->type) : 0;
    std::size_t sort = 2U * entity.type + (appearance.target != nobody ? 1 : 0);
    below(Number::type, origin, sort, 2 * setup_.catalog->size());
    entity.type = static_cast<TypeId>(sort / 2);
    if (sort % 2 != 0) {
        require(source != nullptr);
        const EntityId last = foresight_.likely_target(setup_, view_, *source);
        const bool again =
            last != nobody && coder_.flag(appearance.target == last, odds_.aims_as_before);
        appearance.target = again ? last : this->entity(appearance.target, origin);
    }
    Seen usual = source != nullptr ? usual_offspring(appearance, *source) : usual_arrival(entity);
    usual.id = view_.last_id + 1;
    differences(entity, usual, context_of(origin, entity.type));
    require(entity.id > view_.last_id && view_.entities.size() < max_entities);
}

/// "This shooter fired" is all that most appearances need to say.
Seen ChangeCoder::usual_offspring(const Appearance& appearance, const Seen& source) {
    const Point origin = source.motion.position_at(view_.now(), setup_.field);
    Seen usual = newborn(setup_, appearance.entity.type, source.team, origin, view_.tick);
    if (appearance.target != nobody && usual.motion.rate > 0) {
        const Motion& quarry = view_.find(appearance.target)->motion;
        usual.motion.path = {
            origin, quarry.intercept(origin, usual.motion.rate, view_.now(), setup_.field)};
    }
    return usual;
}

Seen ChangeCoder::usual_arrival(const Seen& entity) {
    const Point from = entity.motion.path.from;
    const Point origin{number(Number::origin, context_of(entity.type, 0), from.x),
                       number(Number::origin, context_of(entity.type, 1), from.y)};
    require(is_valid(origin));
    return newborn(setup_, entity.type, team_of(setup_.type_of(entity).kind), origin, view_.tick);
}

void ChangeCoder::code(Update& update, const Seen* before) {
    require(before != nullptr);
    differences(update.entity, *before, context_of(before->type, before->statuses, before->pose));
    require(update.entity.id == before->id);
}

/// Which parts are not as usual, and then by how much.
void ChangeCoder::differences(Seen& entity, const Seen& before, Context context) {
    std::int32_t unusual = 0;
    int count = 0;
    if (!coder_.reading()) {
        each_part(entity, before, view_.tick, [&](const auto& part, auto usual) {
            unusual |= (part != usual ? 1 : 0) << count++;
        });
    }
    const auto one_by_one = [&](std::int32_t parts) {
        std::int32_t coded = 0;
        for (std::size_t part = 0; part < ChangeOdds::max_parts; ++part)
            coded |= (coder_.flag(((parts >> part) & 1) != 0, odds_.part_differs[part]) ? 1 : 0)
                     << part;
        return coded;
    };
    unusual =
        odds_of(Number::parts)
            .code(coder_, unusual, odds_.habits[context_of(Number::parts, context)], one_by_one);

    count = 0;
    each_part(entity, before, view_.tick, [&]<class Part>(Part& part, auto usual) {
        if (((unusual >> count++) & 1) == 0) {
            part = usual;
        } else if constexpr (std::is_same_v<Part, bool>) {
            part = true;
        } else {
            const void* which = &part;
            const bool place = which >= &entity.motion && which <= &entity.motion.distance;
            part = static_cast<Part>(
                number(place ? Number::whereabouts : Number::part, context_of(context, count),
                       static_cast<std::int32_t>(part), static_cast<std::int32_t>(usual)));
        }
    });
    require(is_valid(setup_, entity));
}

void ChangeCoder::code(Removal& removal, const Seen* gone) {
    require(gone != nullptr);
    removal.id = gone->id;
    const Kind kind = setup_.type_of(*gone).kind;
    const EntityId likely =
        kind == Kind::projectile ? foresight_.likely_target(setup_, view_, *gone) : nobody;
    if (const Removal hit{gone->id, Fate::struck, likely};
        likely != nobody && coder_.flag(removal == hit, odds_.hits_as_expected)) {
        removal = hit;
        return;
    }
    below(Number::fate, context_of(kind, gone->in_sight()), removal.fate, Fate::count);
    if (removal.fate == Fate::struck)
        removal.target = entity(removal.target, context_of(Fate::struck));
    if (removal.fate == Fate::collected || removal.fate == Fate::dismissed) {
        below(Number::seat, 0, removal.by, no_seat + 1);
        require(removal.by == no_seat || removal.by < view_.seats.size());
    }
}

void ChangeCoder::code(Cue& cue, const Seen* source) {
    cue.source = source != nullptr ? source->id : nobody;
    below(Number::cue, source != nullptr ? source->type : 0, cue.name,
          setup_.catalog->cues().size());

    cue.amount = number(Number::amount, cue.name, cue.amount);
}

void ChangeCoder::code(Standing& standing, const Seen* /*none*/) {
    const Standing& before = view_.standing;
    below(Number::standing, 0, standing.phase, Phase::count);
    standing.progress = number(Number::standing, 1, standing.progress, before.progress);
    below(Number::standing, 2, standing.paused_by, no_seat + 1);
    below(Number::standing, 3, standing.double_speed, 2);
    whole(standing.course, before.course);
    require(is_valid(setup_, standing.course) &&
            (standing.paused_by == no_seat || standing.paused_by < view_.seats.size()));
}

void ChangeCoder::code(SeatChange& change, const Seen* /*none*/) {
    // The position after the last adds a seat.
    below(Number::seat, after_, change.id,
          std::min<std::size_t>(view_.seats.size() + 1, max_seats));
    const Seat vacant;
    const Seat& before = change.id < view_.seats.size() ? view_.seats[change.id] : vacant;
    if (coder_.flag(!coder_.reading() && differs_only_in_play(change.seat, before),
                    odds_.only_in_play)) {
        if (coder_.reading()) change.seat = before;
        Seat& seat = change.seat;
        seat.gold = number(Number::purse, after_, seat.gold, before.gold);
        std::int32_t played = 0;
        for (std::size_t card = 0; card < seat.cards.size(); ++card)
            played |= (seat.cards[card] != before.cards[card] ? 1 : 0) << card;
        played = number(Number::purse, context_of(after_, change.id), played);
        for (Card& card : seat.cards) {
            if (played % 2 != 0) {
                const Tick usual = view_.tick + tick_of((*setup_.catalog)[card.type].recharge);
                card.ready_at = number(Number::purse, 0, card.ready_at, usual);
            }
            played /= 2;
        }
    } else {
        whole(change.seat, before);
    }
    require(is_valid(setup_, change.seat));
}

/// Rare enough to go in its message form, as the bytes that are new.
template <class Value>
void ChangeCoder::whole(Value& value, const Value& before) {
    constexpr std::int32_t longest = 1024;
    Bytes old = encode(before);
    Bytes bytes = encode(value);
    const std::int32_t size = number(Number::size, 0, static_cast<std::int32_t>(bytes.size()),
                                     static_cast<std::int32_t>(old.size()));
    require(size >= 0 && size <= longest);
    old.resize(size);
    bytes.resize(size);
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        const bool kept = coder_.flag(bytes[index] == old[index], odds_.byte_kept);
        bytes[index] = kept ? old[index] : coder_.bits(bytes[index], 8);
    }
    auto decoded = decode<Value>(bytes);
    if (!decoded) throw Malformed();
    value = std::move(*decoded);
}

}  // namespace lanekeep
