#pragma once

#include <utility>

#include "client/player/player.hpp"

namespace lanekeep {

/// Something that happened to one entity.
struct Happening {
    enum class What : std::uint8_t {
        appeared,
        fired,
        hit,
        died,
        expired,
        collected,
        dismissed,
        breached,
        spent,
        cue
    };

    What what = What::appeared;
    EntityId id = nobody;
    TypeId type = 0;
    Point at;
    EntityId other = nobody;  ///< What it came from, or what it hit.
    SeatId seat = no_seat;
    std::int32_t amount = 0;  ///< A coin's value, or a cue's amount.
    CueId cue = 0;
};

struct Attendance {
    SeatId seat = 0;
    Presence presence = Presence::empty;
};

struct NewWave {
    int number = 0;
};

struct NewArea {
    AreaId id = 0;
};

/// The whole state came anew, so whatever happened just before is not known.
struct FreshStart {
    bool other_match = false;
};

struct Event {
    Tick tick = 0;
    std::variant<Happening, Phase, Attendance, Chat, Ping, NewWave, NewArea, FreshStart> detail;
};

/// Turns what a player hears into events, and keeps them until they are read.
class Diary final : public PlayerListener {
public:
    /// Past twice as many it goes back to this, forgetting shots first and then the oldest.
    static constexpr std::size_t events_kept = 5000;

    struct Page {
        std::vector<Event> events;
        std::size_t forgotten = 0;
    };

    void on_keyframe(const Keyframe& keyframe) override;
    void on_step(const Step& step) override;
    void on_notice(const Notice& notice) override;

    [[nodiscard]] Page tear_off() { return std::exchange(page_, {}); }

private:
    void note(const Change& change);
    void note(const Removal& removal);
    Happening& note(Happening::What what, const Seen& entity);
    void thin_out();

    Keyframe state_;  ///< Follows change by change, so that what goes can still be named.
    Page page_;
};

}  // namespace lanekeep
