#include "server/host/admin.hpp"

#include <spdlog/spdlog.h>

#include "server/host/platform.hpp"
#include "shared/net/address.hpp"
#include "shared/protocol/room_code.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

using Arguments = std::span<const std::string>;

std::string listing_of(const Room& room) {
    const World& world = room.match().world();
    std::string text = fmt::format("{}  {}, {}, {} at {}\n", room.code(), room.info().level,
                                   name_of(room.info().difficulty), name_of(world.phase()),
                                   clock_time(world.now() / thousand));
    for (std::size_t seat = 0; seat < world.seats.size(); ++seat) {
        const Seat& sitter = world.seats[seat];
        if (!sitter.is_taken()) continue;
        const auto guest = std::ranges::find_if(
            room.guests(), [&](const Guest& one) { return one.claim && one.claim->seat == seat; });
        // The name comes last, so that no name can pass for an address.
        text += fmt::format("  seat {}  {:15}  {}\n", seat,
                            guest != room.guests().end() ? host_text({guest->host}) : "away",
                            sitter.name);
    }
    for (const Guest& guest : room.guests()) {
        if (!guest.claim) text += fmt::format("  watching from {}\n", host_text({guest.host}));
    }
    return text;
}

AdminReply list(const Server& server) {
    std::vector<const Room*> rooms = server.rooms();
    std::ranges::sort(rooms, {}, &Room::code);
    std::string text = fmt::format("rooms: {}, connections: {}{}\n", rooms.size(),
                                   server.connection_count(), server.draining ? ", draining" : "");
    for (const Room* room : rooms) text += listing_of(*room);
    for (const std::string& address : server.bans().addresses)
        text += fmt::format("banned {}\n", address);
    return {true, text};
}

AdminReply either(bool done, const char* otherwise) {
    return {done, done ? "Done.\n" : fmt::format("{}\n", otherwise)};
}

AdminReply kick(Server& server, Arguments arguments) {
    constexpr std::array<std::string_view, max_seats> seats{"0", "1", "2"};
    const auto seat = static_cast<SeatId>(std::ranges::find(seats, arguments[1]) - seats.begin());
    if (seat == max_seats && arguments[1] != "spectators")
        return either(false, "A seat is 0, 1, 2 or spectators.");
    return either(
        server.kick(parse_room_code(arguments[0]).value_or(""), seat < max_seats ? seat : no_seat),
        "Nobody is there. See `admin list`.");
}

AdminReply ban(Server& server, bool on, const std::string& address) {
    const auto host = host_in(address);
    if (!host) return either(false, "That is not an IPv4 address. See `admin list`.");
    if (on) server.ban(*host);
    return either(on || server.unban(*host), "That address is not banned.");
}

AdminReply say(Server& server, const std::string& words) {
    const std::string line(trimmed(printable(words)));
    const bool fits = !line.empty() && line == printable(line, Chat::max_characters);
    if (fits) server.say(line);
    return either(fits, "A line has 1 to 120 characters.");
}

AdminReply back_up(Store& store, const FilePath& file) try {
    store.back_up(file);
    return either(true, "");
} catch (const std::runtime_error& error) {
    return {false, fmt::format("The server, as {}, cannot write {}: {}.\n", user_in_words(),
                               file.string(), error.what())};
}

AdminReply carry_out(Station& station, std::string_view verb, Arguments arguments) {
    const auto is = [&](std::string_view name, std::size_t count) {
        return verb == name && arguments.size() == count;
    };
    if (is("health", 1)) {
        if (arguments[0] != "0" && arguments[0] != std::to_string(station.port))
            return {false, fmt::format("the server of this state folder has port {}, not {}\n",
                                       station.port, arguments[0])};
        return {station.is_ticking(), fmt::format("{}\n", station.condition())};
    }
    if (is("backup", 1)) return back_up(station.store, arguments[0]);

    const std::scoped_lock lock(station.turn);
    Server& server = station.server;
    if (is("list", 0)) return list(server);
    if (is("playing", 0)) {
        const auto is_under_way = [](const Room* room) {
            return !room->abandoned() && room->match().world().tick > 0 &&
                   !is_over(room->match().world().phase());
        };
        return {true, std::to_string(std::ranges::count_if(server.rooms(), is_under_way))};
    }
    if (is("say", 1)) return say(server, arguments[0]);
    if (is("kick", 2)) return kick(server, arguments);
    if (is("ban", 1) || is("unban", 1)) return ban(server, verb == "ban", arguments[0]);
    if (is("close", 1))
        return either(server.close(parse_room_code(arguments[0]).value_or("")),
                      "There is no such room. See `admin list`.");
    if (!is("drain", 0) && !is("undrain", 0))
        return either(false, "The running server does not know that command.");
    server.draining = verb == "drain";
    station.takes_rooms = !server.draining;
    return either(true, "");
}

}  // namespace

AdminReply administer(Station& station, std::string_view verb, Arguments arguments) {
    AdminReply reply = carry_out(station, verb, arguments);
    // Without the arguments, which may be a room's code.
    if (verb != "health" && verb != "list" && verb != "playing")
        spdlog::info("admin: {}: {}", printable(verb, 20), reply.ok ? "done" : "refused");
    return reply;
}

}  // namespace lanekeep
