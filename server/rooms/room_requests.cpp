// What a room does with each message. A request from someone with no right to it is refused, not
// punished: rights change, and the message may have been on its way.
#include "server/rooms/room.hpp"
#include "shared/protocol/validity.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {

void Room::receive(PeerId peer, const ToServer& message, Instant now) {
    Guest& guest = *audience_.find(peer);
    guest.feed.heard(now);

    const std::optional<Claim> claim = guest.claim;
    const Asker asker{guest, claim ? seating_.holder(*claim) : nullptr,
                      claim ? claim->seat : no_seat, claim && !claim->stand_in, now};
    std::visit(
        [&](const auto& request) {
            if constexpr (std::is_void_v<decltype(this->handle(asker, request))>) {
                this->handle(asker, request);
            } else {
                const Verdict verdict = this->handle(asker, request);
                connections_.send(peer, Receipt{verdict, log().newest()});
            }
        },
        message);
}

void Room::handle(const Asker& asker, const Ack& ack) {
    if (asker.guest.feed.answer(ack, log(), asker.now))
        audience_.send_keyframe(asker.guest, asker.now);
}

/// A command sent again after a reconnect gets the verdict that it got the first time.
void Room::handle(const Asker& asker, const Order& order) {
    Holder* holder = asker.holder;
    if (holder == nullptr) {
        asker.guest.feed.send(Result{order.sequence, Refusal::only_watching});
        return;
    }
    Verdict& verdict = holder->verdicts[order.sequence % max_commands_in_flight];
    if (order.sequence == holder->last_sequence + 1) {
        ++holder->last_sequence;
        const bool too_fast = is_too_fast(holder->commands, asker.now);
        verdict = too_fast ? Refusal::too_fast : match_.attempt(Played{asker.seat, order.command});
        if (!verdict) {
            unlogged_ = {{asker.seat, !asker.is_person}, order};
            publish_news(asker.now);
        }
    } else if (holder->last_sequence - order.sequence >= max_commands_in_flight) {
        drop(asker.guest.feed.peer(), Goodbye::bad_message, asker.now);
        return;
    }
    asker.guest.feed.send(Result{order.sequence, verdict, log().newest()});
}

void Room::handle(const Asker& asker, const Join& /*join*/) {
    drop(asker.guest.feed.peer(), Goodbye::bad_message, asker.now);
}

void Room::handle(const Asker& asker, const Leave& /*leave*/) {
    expel(asker.guest.feed.peer(), Goodbye::left, asker.now);
}

Verdict Room::handle(const Asker& asker, const PlayAgain& again) {
    if (!asker.is_person) return Refusal::only_watching;
    if (!is_over(match_.world().phase())) return Refusal::not_over;
    auto level = again.next_level ? offer_->level_after(plan_.level) : plan_.level;
    while (seating_.has_person(warlord_seat) && !level->is_versus())
        level = offer_->level_after(level);
    restart(std::move(level), !(again.next_level || again.redraft) || !plan_.has_lobby, asker.now);
    announce(asker.now);
    return std::nullopt;
}

Verdict Room::check_manager(const Asker& asker) {
    if (!asker.is_person || asker.seat != seating_.owner()) return Refusal::not_owner;
    if (is_too_fast(management_, asker.now)) return Refusal::too_fast;
    return std::nullopt;
}

Verdict Room::handle(const Asker& asker, const Configure& configure) {
    if (const Verdict refusal = check_manager(asker)) return refusal;
    auto level = configure.level ? offer_->pack->find_level(*configure.level) : plan_.level;
    const Difficulty difficulty = configure.difficulty.value_or(info_.difficulty);
    if (!level) return Refusal::no_such_level;
    if (level != plan_.level || difficulty != info_.difficulty) {
        if (match_.world().phase() != Phase::lobby || match_.world().between_rounds())
            return Refusal::not_in_lobby;
        if (seating_.has_person(warlord_seat) && !level->is_versus())
            return Refusal::warlord_seated;
        info_.difficulty = difficulty;
        restart(std::move(level), false, asker.now);
    }
    info_.open = configure.open.value_or(info_.open);
    info_.listed = configure.listed.value_or(info_.listed);
    announce(asker.now);
    return std::nullopt;
}

Verdict Room::handle(const Asker& asker, const Kick& kick) {
    if (const Verdict refusal = check_manager(asker)) return refusal;
    if (kick.seat == asker.seat) return Refusal::no_partner;
    this->kick(kick.seat, asker.now);
    return std::nullopt;
}

Verdict Room::handle(const Asker& asker, const ChangeSides& /*change*/) {
    if (!asker.is_person) return Refusal::only_watching;
    const World& world = match_.world();
    if (world.phase() != Phase::lobby || world.between_rounds()) return Refusal::not_in_lobby;
    const auto seat = free_seat(enemy_of(world.seats[asker.seat].team));
    if (!seat) return Refusal::no_free_seat;
    if (is_too_fast(asker.holder->commands, asker.now)) return Refusal::too_fast;

    unseat({*seat, true}, Goodbye::replaced);
    seating_.move(asker.seat, *seat);
    Guest& guest = *audience_.find(Claim{asker.seat});
    guest.claim = Claim{*seat};
    guest.feed.send(Seated{plan_.code, *seat});
    vacate(asker.seat, Presence::empty);
    sit({*seat});
    if (*seat == warlord_seat) match_.perform(Vacated{asker.seat, Presence::unused});
    announce(asker.now);
    return std::nullopt;
}

void Room::handle(const Asker& asker, const FetchArt& fetch) {
    asker.guest.feed.send_art(offer_->art, fetch.offset);
}

Verdict Room::handle(const Asker& asker, const Chat& chat) {
    const std::string text(trimmed(printable(chat.text, Chat::max_characters)));
    if (asker.holder == nullptr) return Refusal::only_watching;
    if (is_too_fast(asker.holder->chats, asker.now)) return Refusal::too_fast;
    if (!text.empty()) audience_.tell_all(Chat{asker.seat, text});
    return std::nullopt;
}

Verdict Room::handle(const Asker& asker, Ping ping) {
    ping.seat = asker.seat;
    if (asker.holder == nullptr) return Refusal::only_watching;

    const World& world = match_.world();
    if (ping.whose >= world.seats.size()) return Refusal::no_partner;
    if (ping.about == Ping::About::card && ping.card >= world.seats[ping.whose].cards.size())
        return Refusal::unknown_card;
    if (!is_valid(ping) || !world.field().contains(ping.cell)) return Refusal::off_field;
    if (is_too_fast(asker.holder->pings, asker.now)) return Refusal::too_fast;
    audience_.tell_side(ping.seat, ping);
    return std::nullopt;
}

/// Only the latest is kept, so however many come, ten a second go on.
void Room::handle(const Asker& asker, Cursor cursor) {
    cursor.seat = asker.seat;
    if (is_valid(cursor)) asker.guest.cursor = cursor;
}

}  // namespace lanekeep
