#include "client/bot/pipe/commands.hpp"

#include <fmt/core.h>

#include <cmath>

#include "shared/protocol/room_code.hpp"
#include "shared/support/text.hpp"
#include "shared/support/variants.hpp"

namespace lanekeep {
namespace {

/// An unknown name gives a position beyond the hand, so that the server refuses it in its turn.
std::uint8_t card_named(const Request& request, const Keyframe& state, SeatId seat) {
    const std::string name = request.text("card");
    if (seat >= state.view.seats.size()) return 0;
    const auto type =
        state.setup->catalog->find(seat == warlord_seat ? Kind::goblin : Kind::defender, name);
    const std::vector<Card>& cards = state.view.seats[seat].cards;
    const auto card =
        std::ranges::find_if(cards, [&](const Card& held) { return held.type == type; });
    return static_cast<std::uint8_t>(card - cards.begin());
}

struct CommandReader {
    const Request& request;
    const Keyframe& state;
    SeatId seat;

    void operator()(Place& place) const {
        place = {card_named(request, state, seat),
                 {.row = request.whole("row"), .col = state.setup->field.columns - 1}};
        if (seat != warlord_seat || request.has("col")) place.cell = request.cell();
    }
    void operator()(Collect& collect) const { collect.coin = std::max(request.whole("id"), 0); }
    void operator()(Pitchfork& pitchfork) const { pitchfork.cell = request.cell(); }
    void operator()(Give& give) const {
        give.amount = request.whole("amount", 1, std::numeric_limits<Gold>::max());
    }
    void operator()(Draft& draft) const {
        const Catalog& catalog = *state.setup->catalog;
        draft = {catalog.find(Kind::defender, request.text("card")).value_or(catalog.coin()),
                 request.flag("take", true)};
    }
    void operator()(Ready& ready) const { ready.ready = request.flag("on", true); }
    void operator()(Hurry& hurry) const { hurry.hurry = request.flag("on", true); }
    void operator()(Call& call) const { call.call = request.flag("on", true); }
    void operator()(Use& use) const {
        use.entity = std::max(request.whole("id"), 0);
        use.action = static_cast<Use::Action>(request.choice("action", Use::action_names));
        if (use.action != Use::Action::load) use.cell = request.cell();
    }
    void operator()(Pause& /*pause*/) const {}
    void operator()(Resume& /*resume*/) const {}
};

TypeId type_named(const Request& request, const Catalog& catalog, Kind kind) {
    const std::string name = request.text(name_of(kind));
    if (const auto type = catalog.find(kind, name)) return *type;
    throw BadRequest(fmt::format("there is no {} \"{}\"{}", name_of(kind), printable(name, 64),
                                 suggestion(name, catalog.names(kind))));
}

Difficulty difficulty_in(const Request& request) {
    return static_cast<Difficulty>(request.choice("difficulty", difficulty_names));
}

std::string level_in(const Request& request) {
    return printable(request.text("level"), max_characters(Text::name));
}

}  // namespace

Command read_command(std::size_t index, const Request& request, const Keyframe& state,
                     SeatId seat) {
    auto command = variant_at<Command>(index);
    std::visit(CommandReader{request, state, seat}, command);
    return command;
}

Ping read_ping(const Request& request, const Keyframe& state, SeatId seat) {
    if (!request.has("card")) {
        return {.about = request.flag("remove", false) ? Ping::About::removal : Ping::About::cell,
                .cell = request.cell()};
    }
    const auto whose =
        static_cast<SeatId>(request.has("whose") ? request.whole("whose", 0, max_seats - 1) : seat);
    return {.about = Ping::About::card, .whose = whose, .card = card_named(request, state, whose)};
}

Chat read_chat(const Request& request) {
    const std::string text(trimmed(printable(request.text("text"), Request::max_bytes)));
    if (text.empty() || printable(text, Chat::max_characters) != text) {
        throw BadRequest(
            fmt::format("\"text\" must have 1 to {} characters", Chat::max_characters));
    }
    return {.text = text};
}

Configure read_configure(const Request& request) {
    Configure configure;
    if (request.has("level")) configure.level = level_in(request);
    if (request.has("difficulty")) configure.difficulty = difficulty_in(request);
    if (request.has("open")) configure.open = request.flag("open", false);
    if (request.has("listed")) configure.listed = request.flag("listed", false);
    return configure;
}

Conjure read_conjure(const Request& request, const Keyframe& state) {
    constexpr int far = 10'000;  // Off any field, and within a Distance.
    const Catalog& catalog = *state.setup->catalog;
    const auto index = [&](std::string_view key) { return std::min(request.whole(key), far); };
    Conjure conjure{.at = centre_of({.row = index("row")})};
    if (request.has("defender")) {
        conjure.type = type_named(request, catalog, Kind::defender);
        conjure.at.x = centre_of({.col = index("col")}).x;
        if (request.has("owner"))
            conjure.owner =
                request.whole("owner", 0, static_cast<int>(state.view.seats.size()) - 1);
        return conjure;
    }
    if (request.has("goblin")) {
        conjure.type = type_named(request, catalog, Kind::goblin);
    } else if (request.has("coin")) {
        conjure.type = catalog.coin();
        conjure.value = request.whole("coin", 0, ranges::gold.max);
    } else {
        throw BadRequest(R"("spawn" needs a "goblin", a "defender" or a "coin")");
    }
    if (request.has("x")) {
        conjure.at.x =
            static_cast<Distance>(std::lround(request.number("x", -far, far) * thousand));
    } else if (request.has("col") || conjure.type == catalog.coin()) {
        conjure.at.x = centre_of({.col = index("col")}).x;
    } else {
        conjure.at.x = state.setup->field.goblins_enter_at();
    }
    return conjure;
}

Join read_join(const Request& request, Join usual) {
    if (request.has("name")) usual.name = printable(request.text("name"), max_name_characters);
    if (usual.role != Join::Role::spectator) usual.drafts = request.flag("lobby", usual.drafts);
    usual.side.reset();
    if (request.has("side")) usual.side = static_cast<Team>(request.choice("side", team_names));
    if (request.has("room")) {
        usual.room = room_code_as_typed(request.text("room"));
    } else if (usual.role != Join::Role::spectator && request.has("level")) {
        usual.room.clear();
        usual.level = level_in(request);
        usual.seats = request.has("seats") ? request.whole("seats", 1, max_partners) : 1;
        usual.seed = request.seed();
        usual.difficulty = request.has("difficulty") ? difficulty_in(request) : Difficulty::normal;
    }
    return usual;
}

}  // namespace lanekeep
