#include "client/bot/table/diary.hpp"

#include "shared/support/variants.hpp"

namespace lanekeep {

using What = Happening::What;

void Diary::on_keyframe(const Keyframe& keyframe) {
    if (state_.setup) {
        const Catalog& before = *state_.setup->catalog;
        const Catalog& after = *keyframe.setup->catalog;
        const bool other_match = keyframe.match != state_.match || before.size() != after.size() ||
                                 before.cues().size() != after.cues().size();
        if (other_match) {
            std::erase_if(page_.events, [](const Event& event) {
                return !std::holds_alternative<Chat>(event.detail);
            });
            page_.forgotten = 0;
        }
        page_.events.push_back({keyframe.view.tick, FreshStart{other_match}});
        thin_out();
    }
    state_ = keyframe;
}

void Diary::on_step(const Step& step) {
    for (const Change& change : step.changes) {
        note(change);
        apply(*state_.setup, state_.view, change);
    }
    thin_out();
}

void Diary::on_notice(const Notice& notice) {
    if (const auto* chat = std::get_if<Chat>(&notice))
        page_.events.push_back({state_.view.tick, *chat});
    if (const auto* ping = std::get_if<Ping>(&notice))
        page_.events.push_back({state_.view.tick, *ping});
    thin_out();
}

void Diary::note(const Change& change) {
    const View& view = state_.view;
    const Overloaded write{
        [&](const Appearance& appearance) {
            const bool shot = state_.setup->type_of(appearance.entity).kind == Kind::projectile;
            note(shot ? What::fired : What::appeared, appearance.entity).other = appearance.source;
        },
        [&](const Update& update) {
            if (update.entity.is(Status::hidden) &&
                !view.find(update.entity.id)->is(Status::hidden))
                note(What::expired, update.entity);
        },
        [&](const Removal& removal) { note(removal); },
        [&](const Cue& cue) {
            const Seen* source = view.find(cue.source);
            if (source == nullptr) return;
            Happening& noted = note(What::cue, *source);
            noted.cue = cue.name;
            noted.amount = cue.amount;
        },
        [&](const SeatChange& seat) {
            if (seat.id == view.seats.size() || view.seats[seat.id].presence != seat.seat.presence)
                page_.events.push_back({view.tick, Attendance{seat.id, seat.seat.presence}});
        },
        [&](const Standing& standing) {
            if (standing.course.wave != view.standing.course.wave)
                page_.events.push_back({view.tick, NewWave{standing.course.wave}});
            if (standing.course.area != view.area())
                page_.events.push_back({view.tick, NewArea{standing.course.area}});
            if (standing.phase != view.phase()) page_.events.push_back({view.tick, standing.phase});
        },
        [](const Advance&) {},
    };
    std::visit(write, change);
}

void Diary::note(const Removal& removal) {
    constexpr std::array by_fate{What::hit,       What::died,     What::expired, What::collected,
                                 What::dismissed, What::breached, What::spent};
    static_assert(by_fate.size() == static_cast<std::size_t>(Fate::count));
    // A coin expired when it went out of sight, and a shot that missed is no news.
    if (removal.fate == Fate::expired) return;
    Happening& noted =
        note(by_fate.at(static_cast<std::size_t>(removal.fate)), *state_.view.find(removal.id));
    noted.other = removal.target;
    if (removal.by != no_seat) noted.seat = removal.by;
}

Happening& Diary::note(What what, const Seen& entity) {
    const Point at = entity.motion.position_at(state_.view.now(), state_.setup->field);
    page_.events.push_back({state_.view.tick, Happening{what, entity.id, entity.type, at, nobody,
                                                        entity.owner, entity.value}});
    return std::get<Happening>(page_.events.back().detail);
}

void Diary::thin_out() {
    std::vector<Event>& events = page_.events;
    if (events.size() <= 2 * events_kept) return;
    std::size_t excess = events.size() - events_kept;
    page_.forgotten += excess;
    std::erase_if(events, [&](const Event& event) {
        const auto* happening = std::get_if<Happening>(&event.detail);
        const bool goes = excess > 0 && happening != nullptr &&
                          (happening->what == What::fired || happening->what == What::hit);
        excess -= goes ? 1 : 0;
        return goes;
    });
    events.erase(events.begin(), events.begin() + static_cast<std::ptrdiff_t>(excess));
}

}  // namespace lanekeep
