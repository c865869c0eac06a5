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
bool read_line(std::istream& in, std::string& line) {
    line.clear();
    for (int next = in.rdbuf()->sbumpc(); next != '\n'; next = in.rdbuf()->sbumpc()) {
        if (next == std::char_traits<char>::eof()) return !line.empty();
        if (line.size() <= Request::max_bytes) line += static_cast<char>(next);
    }
    return true;
}

}  // namespace

std::span<const Pipe::Verb> Pipe::other_verbs() {
    static constexpr auto verbs = std::to_array<Verb>({
        {"look",
         [](Pipe&, const Call& call) {
             call.request.expect_no_more();
             return state_json(call.chair);
         }},
        {"wait", [](Pipe& pipe, const Call& call) { return pipe.wait(call); }},
        {"types",
         [](Pipe&, const Call& call) {
             call.request.expect_no_more();
             return types_json(*call.chair.look().setup->catalog);
         }},
        {"room",
         [](Pipe&, const Call& call) {
             call.request.expect_no_more();
             return room_json(call.chair);
         }},
        {"chat",
         [](Pipe&, const Call& call) {
             return ask(call.chair, call.request, read_chat(call.request));
         }},
        {"ping",
         [](Pipe&, const Call& call) {
             return ask(call.chair, call.request,
                        read_ping(call.request, call.chair.look(), call.chair.seat()));
         }},
        {"configure",
         [](Pipe&, const Call& call) {
             return ask(call.chair, call.request, read_configure(call.request));
         }},
        {"kick",
         [](Pipe&, const Call& call) {
             const bool spectators = call.request.flag("spectators", false);
             return ask(call.chair, call.request,
                        Kick{spectators ? no_seat : partner_of(call.chair.seat())});
         }},
        {"again",
         [](Pipe&, const Call& call) {
             return ask(call.chair, call.request, PlayAgain{call.request.flag("next", false)});
         }},
        {"join", [](Pipe& pipe, const Call& call) { return pipe.join(call, Join::Role::bot); }},
        {"spectate",
         [](Pipe& pipe, const Call& call) { return pipe.join(call, Join::Role::spectator); }},
        {"leave",
         [](Pipe&, const Call& call) {
             call.request.expect_no_more();
             call.chair.leave();
             return verdict_json({});
         }},
        {"spawn", [](Pipe& pipe, const Call& call) { return pipe.director_.spawn(call); }},
        {"set", [](Pipe& pipe, const Call& call) { return pipe.director_.set(call); }},
        {"save", [](Pipe& pipe, const Call& call) { return pipe.director_.save(call); }},
        {"restore", [](Pipe& pipe, const Call& call) { return pipe.director_.restore(call); }},
        {"forget", [](Pipe& pipe, const Call& call) { return pipe.director_.forget(call); }},
        {"reset", [](Pipe& pipe, const Call& call) { return pipe.director_.reset(call); }},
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
        const Call call{request, chair_for(request)};
        if (verb < command_verbs.size()) return command(verb, call);
        return other_verbs()[verb - command_verbs.size()].answer(*this, call);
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
    for (auto chair = chairs.rbegin(); chair != chairs.rend(); ++chair) {
        if (chair->room() == client.room() && chair->seat() == seat && seat != no_seat)
            return *chair;
    }
    throw BadRequest(
        fmt::format(R"("seat" must be one that this pipe holds in room {})", client.room()));
}

std::size_t Pipe::connected() { return std::ranges::count_if(party_.chairs, &Chair::connected); }

std::string Pipe::command(std::size_t verb, const Call& call) const {
    const Keyframe& state = call.chair.look();
    const SeatId seat = call.chair.seat();
    const Command command = read_command(verb, call.request, state, seat);
    const bool dry_run = call.request.flag("dryRun", false);
    call.request.expect_no_more();
    if (seat == no_seat) return verdict_json(Refusal::only_watching);
    return verdict_json(dry_run ? check(*state.setup, state.view, seat, command)
                                : call.chair.command(command, party_.plan.patience));
}

std::string Pipe::wait(const Call& call) const {
    const double seconds = call.request.number("seconds", 0, 3600);
    const Elapsed patience = call.request.has("patience")
                                 ? from_seconds(call.request.number("patience", 0, 86'400))
                                 : party_.plan.patience;
    call.request.expect_no_more();
    // 0.15 s is three ticks, whichever way its binary form leans.
    call.chair.wait(static_cast<Tick>(std::ceil(seconds * thousand / tick_length - 1e-9)),
                    patience);
    return state_json(call.chair);
}

std::string Pipe::join(const Call& call, Join::Role role) {
    Join usual = party_.plan.join;
    usual.room = call.chair.room();
    usual.role = role;
    const Join join = read_join(call.request, usual);
    call.request.expect_no_more();
    if (join.room.empty() && party_.table->backstage())
        throw BadRequest("an offline pipe has one room");
    if (party_.chairs.size() == max_clients || connected() == max_connected) {
        throw Declined("too_many_clients",
                       fmt::format("a pipe has up to {} clients at once, and {} in all",
                                   max_connected, max_clients));
    }
    try {
        Chair& chair = party_.chairs.emplace_back(*party_.table, join);
        if (chair.room() == call.chair.room() && call.chair.connected())
            call.chair.catch_up_with(chair.look().step);
        return seated_json(chair, party_.chairs.size() - 1);
    } catch (const Disconnected& error) {
        throw Declined(name_of(error.why), error.what());
    }
}

}  // namespace lanekeep
