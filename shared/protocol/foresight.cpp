#include "shared/protocol/foresight.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace lanekeep {
namespace {

constexpr Tick longest_wait = 1 << 20;
constexpr int kinds = static_cast<int>(ChangeKind::count);

constexpr std::int32_t guess_of(Tick wait, ChangeKind kind) {
    return wait * kinds + static_cast<int>(kind);
}

ChangeKind kind_in(const Guess& guess) { return static_cast<ChangeKind>(guess.value % kinds); }

/// As the snapshot log records a tick: shots, other births, cues, removals newest first, updates.
std::uint64_t turn_of(const Expectation& expectation, bool shoots) {
    const auto in_round = [](std::uint64_t round, EntityId place) { return round << 32 | place; };
    if (expectation.passed_over) return in_round(5, expectation.subject);
    switch (expectation.kind) {
        case ChangeKind::appearance: return in_round(shoots ? 0 : 1, expectation.subject);
        case ChangeKind::cue: return in_round(2, expectation.subject);
        case ChangeKind::removal: return in_round(3, ~expectation.subject);
        default: return in_round(4, expectation.subject);
    }
}

}  // namespace

void Foresight::begin(const Setup& setup, const View& view) {
    notes_.reserve(view.entities.size());
    for (const Seen& entity : view.entities) add_note(setup, entity, view.tick);
}

void Foresight::look_ahead(const Setup& setup, const View& view) {
    targets_.clear();
    for (std::size_t slot = 0; slot < notes_.size(); ++slot) {
        const Role role = notes_[slot].role;
        if (role == Role::goblin || (role == Role::defender && goblins_shoot_))
            targets_.add(view.entities[slot], view.now(), setup.field);
    }
    for (std::size_t slot = 0; slot < notes_.size(); ++slot) {
        Note& note = notes_[slot];
        const Seen& entity = view.entities[slot];
        if (note.shoots) {
            const bool was = std::exchange(note.threatened, targets_.threaten(entity));
            if (note.threatened && !was && note.timer(Reason::acts).due == never)
                expect(note, {0, entity.id, ChangeKind::appearance, Reason::wakes});
        }
        if (note.role == Role::shot && note.quarry == nobody && note.arrival > view.tick &&
            targets_.met_by(setup, view, entity) != nobody)
            expect(note, {0, entity.id, ChangeKind::removal, Reason::meets});
        if (entity.vitals.drain != 0 && entity.vitals.at(view.now()).health == 0)
            expect(note, {0, entity.id, ChangeKind::removal, Reason::dies});
        if (note.soonest <= view.tick) look_at_timers(note, entity.id, view.tick);
    }
}

void Foresight::look_at_timers(Note& note, EntityId id, Tick now) {
    if (note.arrival == now) {
        const ChangeKind kind = note.role == Role::shot ? ChangeKind::removal : ChangeKind::update;
        expect(note, {0, id, kind, Reason::arrives, static_cast<std::uint8_t>(note.role)});
    }
    note.soonest = note.arrival > now ? note.arrival : never;
    for (const Reason reason : {Reason::acts, Reason::changes, Reason::reacts}) {
        const Tick due = note.timer(reason).due;
        if (due == now) expect_on_time(note, id, reason);
        if (due > now) note.soonest = std::min(note.soonest, due);
    }
}

void Foresight::follow(const Setup& setup, const View& view, const Change& change) {
    const ChangeKind kind = kind_of(change);
    const EntityId subject = subject_of(change);
    if (kind == ChangeKind::appearance || kind == ChangeKind::cue) {
        if (subject != nobody) follow_act(view, subject, kind);
    } else if (subject != nobody) {
        Note& note = note_of(view, subject);
        stop(note.timer(Reason::changes), kind, view.tick);
        if (kind == ChangeKind::update) stop(note.timer(Reason::reacts), kind, view.tick);
    }

    if (const auto* born = std::get_if<Appearance>(&change)) {
        add_note(setup, born->entity, view.tick);
        notes_.back().quarry = born->target;
        if (born->target != nobody) note_of(view, subject).quarry = born->target;
    } else if (const auto* update = std::get_if<Update>(&change)) {
        settle(note_of(view, subject), update->entity, setup.field, view.tick);
    } else if (const auto* removal = std::get_if<Removal>(&change)) {
        if (removal->target != nobody) follow_hit(setup, view, *removal);
        notes_.erase(notes_.begin() + static_cast<std::ptrdiff_t>(view.slot_of(subject)));
    }
}

void Foresight::add_note(const Setup& setup, const Seen& entity, Tick now) {
    const UnitType& type = setup.type_of(entity);
    Note& note = push_gently(
        notes_, Note{.role = role_of(type, entity.team), .shoots = type.fires.has_value()});
    goblins_shoot_ = goblins_shoot_ || (note.shoots && entity.team == Team::goblins);
    if (is_body(note.role)) start(note, entity.id, Reason::acts, context_of(entity.type), now);
    settle(note, entity, setup.field, now);
}

/// A volley's waits depend on how far through it the shooter is.
void Foresight::follow_act(const View& view, EntityId actor, ChangeKind kind) {
    constexpr Tick quick = 5;
    constexpr int longest_burst = 30;
    Note& note = note_of(view, actor);
    Timer& timer = note.timer(Reason::acts);
    const bool goes_on = note.burst > 0 && view.tick - timer.since <= quick;
    note.burst = goes_on ? std::min(note.burst + 1, longest_burst) : 1;
    stop(timer, kind, view.tick);
    if (is_body(note.role))
        start(note, actor, Reason::acts, context_of(view.find(actor)->type, note.burst), view.tick);
}

void Foresight::follow_hit(const Setup& setup, const View& view, const Removal& removal) {
    const Seen& shot = *view.find(removal.id);
    const Seen& target = *view.find(removal.target);
    const auto& flight = setup.type_of(shot).flight;
    Note& note = note_of(view, target.id);
    if (flight && target.vitals.at(view.now()).total() <= flight->damage) {
        expect(note, {0, target.id, ChangeKind::removal, Reason::dies});
    } else if (note.timer(Reason::reacts).due != view.tick) {
        start(note, target.id, Reason::reacts, context_of(shot.type, target.statuses, 0),
              view.tick);
    }
}

void Foresight::settle(Note& note, const Seen& entity, const Field& field, Tick now) {
    const Motion& motion = entity.motion;
    note.arrival = never;
    if (!is_body(note.role) && motion.rate > 0 && motion.acceleration == 0) {
        const Moment left = std::max(motion.path.length(field) - motion.distance, 0);
        const Moment flight = std::min<Moment>((left * thousand + motion.rate - 1) / motion.rate,
                                               moment_of(longest_wait));
        note.arrival = motion.since + tick_of(flight);
        note.soonest = std::min(note.soonest, note.arrival);
    }
    if (note.role == Role::shot || (note.arrival != never && note.arrival > now)) return;
    start(note, entity.id, Reason::changes,
          context_of(entity.type, entity.statuses, entity.pose, 0), now);
}

void Foresight::start(Note& note, EntityId id, Reason reason, Context context, Tick now) {
    note.timer(reason) = {.context = context, .since = now, .guess = {.value = -1}};
    set_to_next_guess(note, id, reason, now);
}

void Foresight::stop(Timer& timer, ChangeKind kind, Tick now) {
    if (timer.context != 0 && now - timer.since < longest_wait)
        waits_[timer.context].hit(guess_of(now - timer.since, kind));
    timer = {};
}

void Foresight::set_to_next_guess(Note& note, EntityId id, Reason reason, Tick now) {
    Timer& timer = note.timer(reason);
    const std::int32_t tried = timer.guess.value;
    timer.due = never;
    for (const Guess& guess : waits_[timer.context].guesses) {
        if (guess.is_hopeless() || guess.value <= tried) continue;
        if (timer.due != never && guess.value > timer.guess.value) continue;
        timer.guess = guess;
        timer.due = timer.since + guess.value / kinds;
    }
    if (timer.due == now) expect_on_time(note, id, reason);
    if (timer.due > now) note.soonest = std::min(note.soonest, timer.due);
}

void Foresight::expect_on_time(Note& note, EntityId id, Reason reason) {
    const Guess& guess = note.timer(reason).guess;
    const bool idle = reason == Reason::acts && note.shoots && !note.threatened;
    expect(note, {0, id, kind_in(guess), reason,
                  static_cast<std::uint8_t>(guess.record + (idle ? Guess::records : 0))});
}

void Foresight::expect(const Note& note, Expectation expectation) {
    expectation.turn = turn_of(expectation, note.shoots);
    agenda_.push_back(expectation);
    std::ranges::push_heap(agenda_, std::greater{});
}

bool Foresight::still_stands(const View& view, const Expectation& expectation) const {
    const Seen* subject = view.find(expectation.subject);
    if (subject == nullptr) return false;
    const auto& timers = notes_[subject - view.entities.data()].timers;
    if (static_cast<std::size_t>(expectation.reason) >= timers.size()) return true;
    const Timer& timer = timers[static_cast<std::size_t>(expectation.reason)];
    return timer.due == view.tick && kind_in(timer.guess) == expectation.kind;
}

bool Foresight::expects(const View& view, ChangeKind kind, EntityId subject) const {
    return std::ranges::any_of(agenda_, [&](const Expectation& one) {
        return one.subject == subject && one.kind == kind && still_stands(view, one);
    });
}

std::optional<Expectation> Foresight::next(const View& view) {
    while (!agenda_.empty()) {
        std::ranges::pop_heap(agenda_, std::greater{});
        const Expectation expectation = agenda_.back();
        agenda_.pop_back();
        if (still_stands(view, expectation)) return expectation;
    }
    return std::nullopt;
}

void Foresight::pass_over(const View& view, Expectation expectation) {
    Note& note = note_of(view, expectation.subject);
    if (!std::exchange(expectation.passed_over, true)) {
        expect(note, expectation);
    } else if (static_cast<std::size_t>(expectation.reason) < note.timers.size()) {
        const Timer& timer = note.timer(expectation.reason);
        // That a shooter with nobody to shoot at held its fire says nothing of its rhythm.
        if (expectation.grounds < Guess::records) waits_[timer.context].miss(timer.guess.value);
        set_to_next_guess(note, expectation.subject, expectation.reason, view.tick);
    }
}

EntityId Foresight::likely_target(const Setup& setup, const View& view, const Seen& entity) {
    const Note& note = note_of(view, entity.id);
    if (note.quarry == nobody && note.role == Role::shot)
        return targets_.met_by(setup, view, entity);
    return view.find(note.quarry) != nullptr ? note.quarry : nobody;
}

}  // namespace lanekeep
