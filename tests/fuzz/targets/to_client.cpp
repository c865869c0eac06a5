#include "client/bot/pipe/pipe.hpp"
#include "client/bot/strategy/autoplayer.hpp"
#include "shared/protocol/brief_steps.hpp"
#include "tests/fuzz/targets/sample_match.hpp"
#include "tests/fuzz/targets/stranger.hpp"
#include "tests/fuzz/targets/targets.hpp"
#include "tests/window/blind_window.hpp"

namespace lanekeep {
namespace {

constexpr std::uint8_t as_a_parcel = 3;  // In place of a channel.
constexpr std::uint8_t as_a_click = 4;
constexpr std::uint8_t unsealed = 0xff;  // As the first byte of all.

/// A server that says what the input does, to a player who is both a bot and a window.
class HostileLine final : public Line {
public:
    HostileLine(ByteSpan input, PlayerListener& bot)
        : pieces_(pieces_of(input)),
          server_(network_, {1}, input.empty() || input[0] != unsealed, any_key()),
          window_(network_, bot) {
        player_.connect({1});
        window_.open(player_);
    }

    /// One piece for each call, at least, so that the bot looks at every state.
    void until(const std::function<bool(Player&, Instant)>& done) override {
        do {
            server_.pump();
            if (server_.is_open() && next_ < pieces_.size()) send(pieces_[next_++]);
            network_.advance(100ms);
            player_.pump(network_.now());
            // Whatever follows an end would open a real socket. So would Restart, which no guest
            // has.
            window_.frame(player_.contact() == Contact::ended ? Input{} : input_);
            if (++rounds_ > pieces_.size() + 8) player_.give_up(Goodbye::left);
        } while (!done(player_, network_.now()) && player_.contact() != Contact::ended);
    }

private:
    void send(ByteSpan piece) {
        if (piece.empty()) return;
        ByteSpan rest = piece.subspan(1);
        if (piece[0] == as_a_click && rest.size() >= 3) {
            input_ = {.pointer = Vec{rest[0] * 5.0f, rest[1] * 3.0f},
                      .pressed = rest[2] % 2 == 1,
                      .released = rest[2] % 2 == 1,
                      .key = rest[2] / 2};
            return;
        }
        if (piece[0] != as_a_parcel) {
            server_.send(static_cast<Channel>(piece[0] % 3), rest);
            return;
        }
        for (std::size_t size = 0; !rest.empty(); rest = rest.subspan(size)) {
            size = std::min(rest.size(), Chunk::max_bytes);
            server_.send(Channel::bulk,
                         encode(ToClient(
                             Chunk{{rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(size)},
                                   size == rest.size()})));
        }
    }

    std::vector<ByteSpan> pieces_;
    std::size_t next_ = 0;
    std::size_t rounds_ = 0;
    MemoryNetwork network_;
    Stranger server_;
    Input input_{.pointer = Vec{400, 400}, .pressed = true, .key = SDLK_1};
    BlindWindow window_;
    MemoryLink link_{network_, {2}};
    Player player_{link_, {}, window_.listener(), network_.now()};
};

struct HostileTable final : Table {
    explicit HostileTable(ByteSpan bytes) : input(bytes) {}
    std::unique_ptr<Line> call(const Join& /*join*/, PlayerListener& listener) override {
        return std::make_unique<HostileLine>(input, listener);
    }
    ByteSpan input;
};

void meet_a_server(ByteSpan input) try {
    Party party(std::make_unique<HostileTable>(input), {});
    Pipe pipe(party);
    Chair& chair = party.chairs.front();
    Autoplayer autoplayer(strategies.front());
    for (const char* verb :
         {"types", "look", "room", "look", "look", "room", "look", "look", "room", "look"}) {
        const std::string reply = pipe.answer(std::string(R"({"do": ")") + verb + "\"}");
        insist(JsonDocument(reply).root()["ok"].isBool(), "every reply is JSON");
        const Keyframe& state = chair.look();
        if (chair.seat() < state.view.seats.size())
            std::ignore = autoplayer.next(state, chair.seat());
    }
} catch (const Disconnected&) {
    return;
}

std::vector<Bytes> what_servers_say() {
    const auto message = [](const ToClient& one) { return on_its_channel(one); };
    const auto parcel = [](const Parcel& one) {
        Bytes piece = encode(one);
        piece.insert(piece.begin(), as_a_parcel);
        return piece;
    };
    std::vector<Bytes> seeds{Bytes(129, unsealed)};
    for (const SampleMatch& sample : sample_matches()) {
        std::vector<Bytes> pieces{message(Seated{"FROG-7K42"}), parcel(sample.start),
                                  message(RoomInfo{}),          parcel(Menu{{{"test", "Test", 1}}}),
                                  message(Ping{.seat = 1}),     message(Cursor{1, 300, 300, 0}),
                                  message(Chat{0, "hi"})};
        for (StepNumber number = 2; number <= sample.steps.size(); number += 2) {
            const Steps steps{number, {sample.steps[number - 1], sample.steps[number - 2]}};
            pieces.push_back(abbreviated(steps, number).value_or(encode(ToClient(steps))));
            pieces.back().insert(pieces.back().begin(), static_cast<std::uint8_t>(Channel::stream));
        }
        pieces.push_back(parcel(sample.match.world().report));
        pieces.push_back(parcel(sample.match.transcript()));
        seeds.push_back(joined(pieces));

        // Each screen of a room, with the pointer on a card of the draft.
        pieces.resize(4);
        // Not all of these seats are in the match.
        const auto seat =
            std::to_array<SeatId>({0, 1, warlord_seat, no_seat}).at(seeds.size() / 2 % 4);
        pieces.front() = message(Seated{"FROG-7K42", seat});
        pieces.push_back({as_a_click, 80, 150, 0});
        View view = sample.match.world().view();
        for (const Phase phase :
             {Phase::lobby, Phase::playing, Phase::paused, Phase::won, Phase::lost}) {
            view.standing.phase = phase;
            pieces.push_back(parcel(
                Keyframe{static_cast<StepNumber>(pieces.size()), 0, sample.start.setup, view}));
        }
        pieces.push_back(parcel(sample.match.world().report));
        view.standing.phase = Phase::lobby;
        pieces.push_back(parcel(Keyframe{99, 1, sample.start.setup, view}));
        pieces.push_back({as_a_click, 128, 205, 1});
        seeds.push_back(joined(pieces));
    }
    return seeds;
}

}  // namespace

const FuzzTarget fuzz_to_client{"to_client", meet_a_server, what_servers_say};

}  // namespace lanekeep
