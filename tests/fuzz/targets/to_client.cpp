#include "client/bot/pipe/pipe.hpp"
#include "client/bot/strategy/autoplayer.hpp"
#include "client/screens/match_view.hpp"
#include "shared/protocol/brief_steps.hpp"
#include "tests/fuzz/targets/sample_match.hpp"
#include "tests/fuzz/targets/stranger.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace lanekeep {
namespace {

constexpr std::uint8_t as_a_parcel = 3;  // In place of a channel.
constexpr std::uint8_t unsealed = 0xff;  // As the first byte of all.

/// Small, and never shown.
Painter& blind_painter() {
    static const auto surface =
        own(SDL_CreateRGBSurfaceWithFormat(0, 320, 180, 32, SDL_PIXELFORMAT_RGBA32), "draw");
    static const auto renderer = own(SDL_CreateSoftwareRenderer(surface.get()), "draw");
    static Painter painter(*renderer, built_in_pack()->sprites);
    return painter;
}

/// A server that says what the input does, to a player who is both a bot and a window.
class HostileLine final : public Line, private PlayerListener {
public:
    HostileLine(ByteSpan input, PlayerListener& bot)
        : pieces_(pieces_of(input)),
          server_(network_, {1}, input.empty() || input[0] != unsealed, any_key()),
          bot_(bot) {
        player_.connect({1});
    }

    /// One piece for each call, at least, so that the bot looks at every state.
    void until(const std::function<bool(Player&, Instant)>& done) override {
        do {
            server_.pump();
            if (server_.is_open() && next_ < pieces_.size()) send(pieces_[next_++]);
            network_.advance(100ms);
            player_.pump(network_.now());
            draw();
            if (++rounds_ > pieces_.size() + 8) player_.give_up(Goodbye::left);
        } while (!done(player_, network_.now()) && player_.contact() != Contact::ended);
    }

private:
    void send(ByteSpan piece) {
        if (piece.empty()) return;
        ByteSpan rest = piece.subspan(1);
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

    void draw() {
        if (player_.contact() != Contact::seated) return;
        if (const auto keyframe = std::exchange(unshown_, std::nullopt))
            window_.emplace(
                ui_, *keyframe, player_.seat(),
                MatchView::Line{[](const Command&) { return Ticket{}; }, [](const ToServer&) {}},
                network_.now());
        if (!window_) return;
        for (const Step& step : std::exchange(steps_, {})) window_->take(step, network_.now());
        ui_.painter.time += 0.1;
        ui_.painter.canvas.begin({{320, 180}});
        ui_.begin({.pointer = Vec{400, 400}, .pressed = true, .key = SDLK_1});
        window_->move_to(player_.seat());
        window_->update(network_.now());
        company_.follow(window_->sight().view.seats);
        window_->run(true, company_, true);
        company_.draw_cursors(window_->sight().view.seats);
        ui_.end();
    }

    void on_keyframe(const Keyframe& keyframe) override {
        bot_.on_keyframe(keyframe);
        unshown_ = keyframe;
        steps_.clear();
    }
    void on_step(const Step& step) override {
        bot_.on_step(step);
        steps_.push_back(step);
    }
    void on_answer(const Answer& answer) override { bot_.on_answer(answer); }
    void on_notice(const Notice& notice) override {
        bot_.on_notice(notice);
        if (const auto* ping = std::get_if<Ping>(&notice)) company_.take(*ping);
        if (const auto* cursor = std::get_if<Cursor>(&notice)) company_.take(*cursor);
    }

    std::vector<ByteSpan> pieces_;
    std::size_t next_ = 0;
    std::size_t rounds_ = 0;
    MemoryNetwork network_;
    Stranger server_;
    PlayerListener& bot_;
    MemoryLink link_{network_, {2}};
    Player player_{link_, {}, *this, network_.now()};
    Ui ui_{blind_painter()};
    Company company_{blind_painter()};
    std::optional<Keyframe> unshown_;
    std::vector<Step> steps_;
    std::optional<MatchView> window_;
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
        pieces.push_back(parcel(Keyframe{99, 0, sample.start.setup, sample.match.world().view()}));
        seeds.push_back(joined(pieces));
    }
    return seeds;
}

}  // namespace

const FuzzTarget fuzz_to_client{"to_client", meet_a_server, what_servers_say};

}  // namespace lanekeep
