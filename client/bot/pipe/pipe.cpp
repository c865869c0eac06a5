#include "client/bot/pipe/pipe.hpp"

#include <fmt/format.h>

#include <cmath>
#include <istream>
#include <ostream>

#include "client/bot/pipe/commands.hpp"
#include "client/bot/pipe/replies.hpp"
#include "shared/protocol/rules.hpp"

namespace lanekeep {
namespace {

std::string ask(Chair& chair, const Request& request, const ToServer& message) {
    request.expect_no_more();
    return verdict_json(chair.request(message));
}

/// Keeps just enough of an overlong line to tell that it is one.
bool read_line(std::istream& in, std::string& line) try {
    line.clear();
    for (int next = in.rdbuf()->sbumpc(); next != '\n'; next = in.rdbuf()->sbumpc()) {
        if (next == std::char_traits<char>::eof()) return !line.empty();
        if (line.size() <= Request::max_bytes) line += static_cast<char>(next);
    }
    return true;
} catch (const std::ios::failure&) {
    return false;
}

}  // namespace

std::span<const Pipe::Verb> Pipe::other_verbs() {
    static constexpr auto verbs = std::to_array<Verb>({
        {"look",
         [](Pipe&, const Asking& asking) {
             asking.request.expect_no_more();
             return state_json(asking.chair);
         }},
        {"wait", [](Pipe& pipe, const Asking& asking) { return pipe.wait(asking); }},
        {"types",
         [](Pipe&, const Asking& asking) {
             asking.request.expect_no_more();
             return types_json(*asking.chair.look().setup->catalog);
         }},
        {"room",
         [](Pipe&, const Asking& asking) {
             asking.request.expect_no_more();
             return room_json(asking.chair);
         }},
        {"chat",
         [](Pipe&, const Asking& asking) {
             return ask(asking.chair, asking.request, read_chat(asking.request));
         }},
        {"ping",
         [](Pipe&, const Asking& asking) {
             return ask(asking.chair, asking.request,
                        read_ping(asking.request, asking.chair.look(), asking.chair.seat()));
         }},
        {"configure",
         [](Pipe&, const Asking& asking) {
             return ask(asking.chair, asking.request, read_configure(asking.request));
         }},
        {"kick",
         [](Pipe&, const Asking& asking) {
             const bool spectators = asking.request.flag("spectators", false);
             // Whoever has no partner names itself, and is told so.
             const SeatId own = asking.chair.seat() % no_seat;
             const SeatId partner_or_self = own < max_partners ? partner_of(own) : own;
             const auto whom = static_cast<SeatId>(
                 asking.request.has("whom") ? asking.request.whole("whom", 0, max_seats - 1)
                                            : partner_or_self);
             return ask(asking.chair, asking.request, Kick{spectators ? no_seat : whom});
         }},
        {"switch",
         [](Pipe&, const Asking& asking) {
             return ask(asking.chair, asking.request, ChangeSides{});
         }},
        {"again",
         [](Pipe&, const Asking& asking) {
             return ask(asking.chair, asking.request,
                        PlayAgain{asking.request.flag("next", false)});
         }},
        {"join",
         [](Pipe& pipe, const Asking& asking) { return pipe.join(asking, Join::Role::bot); }},
        {"spectate",
         [](Pipe& pipe, const Asking& asking) { return pipe.join(asking, Join::Role::spectator); }},
        {"leave",
         [](Pipe&, const Asking& asking) {
             asking.request.expect_no_more();
             asking.chair.leave();
             return verdict_json({});
         }},
        {"spawn", [](Pipe& pipe, const Asking& asking) { return pipe.director_.spawn(asking); }},
        {"set", [](Pipe& pipe, const Asking& asking) { return pipe.director_.set(asking); }},
        {"save", [](Pipe& pipe, const Asking& asking) { return pipe.director_.save(asking); }},
        {"restore",
         [](Pipe& pipe, const Asking& asking) { return pipe.director_.restore(asking); }},
        {"forget", [](Pipe& pipe, const Asking& asking) { return pipe.director_.forget(asking); }},
        {"reset", [](Pipe& pipe, const Asking& asking) { return pipe.director_.reset(asking); }},
    });
    return verbs;
}

std::span<const std::string_view> Pipe::verbs() {
    static const std::vector<std::string_view> names = [] {
        std::vector all(command_verbs.begin(), command_verbs.end());
        for (const Verb& verb : other_verbs()) all.push_back(verb.name);
        return all;
    }();
    return names;
}

std::string Pipe::answer(std::string_view line) {
    try {
        const Request request(line);
        const std::size_t verb = request.choice("do", verbs());
        const Asking asking{request, chair_for(request)};
        if (verb < command_verbs.size()) return command(verb, asking);
        return other_verbs()[verb - command_verbs.size()].answer(*this, asking);
    } catch (const BadRequest& error) {
        return failure_json("bad_request", error.what());
    } catch (const Declined& error) {
        return failure_json(error.why, error.what());
    } catch (const NoPlay& error) {
        return failure_json(NoPlay::why, error.what());
    } catch (const Disconnected& error) {
        if (error.why != Goodbye::left && connected() == 0) throw;
        return failure_json(name_of(error.why), error.what());
    }
}

void Pipe::run(std::istream& in, std::ostream& out) {
    for (std::string line; out && read_line(in, line);) out << answer(line) << '\n' << std::flush;
}

/// A seat is looked for in the client's room, and its latest holder answers for it.
Chair& Pipe::chair_for(const Request& request) {
    auto& chairs = party_.chairs;
    Chair& client = chairs[request.has("client")
                               ? request.whole("client", 0, static_cast<int>(chairs.size()) - 1)
                               : 0];
    if (!request.has("seat")) return client;
    const int seat = request.whole("seat");
    const auto holder = std::find_if(chairs.rbegin(), chairs.rend(), [&](const Chair& chair) {
        return chair.room() == client.room() && chair.seat() == seat;
    });
    if (holder != chairs.rend() && seat != no_seat) return *holder;
    throw BadRequest(
        fmt::format(R"("seat" must be one that this pipe holds in room {})", client.room()));
}

std::size_t Pipe::connected() { return std::ranges::count_if(party_.chairs, &Chair::connected); }

std::string Pipe::command(std::size_t verb, const Asking& asking) const {
    const Keyframe& state = asking.chair.look();
    const SeatId seat = asking.chair.seat();
    const Command command = read_command(verb, asking.request, state, seat);
    const bool dry_run = asking.request.flag("dryRun", false);
    asking.request.expect_no_more();
    if (seat == no_seat) return verdict_json(Refusal::only_watching);
    return verdict_json(dry_run ? check(*state.setup, state.view, seat, command)
                                : asking.chair.command(command, party_.plan.patience));
}

std::string Pipe::wait(const Asking& asking) const {
    const double seconds = asking.request.number("seconds", 0, 3600);
    const Elapsed patience = asking.request.has("patience")
                                 ? from_seconds(asking.request.number("patience", 0, 86'400))
                                 : party_.plan.patience;
    asking.request.expect_no_more();
    // 0.15 s is three ticks, whichever way its binary form leans.
    asking.chair.wait(static_cast<Tick>(std::ceil(seconds * thousand / tick_length - 1e-9)),
                      patience);
    return state_json(asking.chair);
}

std::string Pipe::join(const Asking& asking, Join::Role role) {
    Join usual = party_.plan.join;
    usual.room = asking.chair.room();
    usual.role = role;
    const Join join = read_join(asking.request, usual);
    asking.request.expect_no_more();
    if (join.room.empty() && party_.table->backstage())
        throw BadRequest("an offline pipe has one room");
    if (party_.chairs.size() == max_clients || connected() == max_connected) {
        throw Declined("too_many_clients",
                       fmt::format("a pipe has up to {} clients at once, and {} in all",
                                   max_connected, max_clients));
    }
    try {
        Chair& chair = party_.chairs.emplace_back(*party_.table, join);
        if (chair.room() == asking.chair.room() && asking.chair.connected())
            asking.chair.catch_up_with(chair.look().step);
        return seated_json(chair, party_.chairs.size() - 1);
    } catch (const Disconnected& error) {
        throw Declined(name_of(error.why), error.what());
    }
}

}  // namespace lanekeep
