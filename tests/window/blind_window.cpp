#include "tests/window/blind_window.hpp"

#include "tests/support/packs.hpp"

namespace lanekeep {
namespace {

constexpr Vec pixels{320, 180};

/// One for all, as its sprites are slow to make.
struct Slate {
    Owned<SDL_Surface> surface = own(
        SDL_CreateRGBSurfaceWithFormat(0, pixels.x, pixels.y, 32, SDL_PIXELFORMAT_RGBA32), "draw");
    Owned<SDL_Renderer> renderer = own(SDL_CreateSoftwareRenderer(surface.get()), "draw");
    Painter painter{*renderer, built_in_pack()->sprites};
};

Slate& slate() {
    static Slate only;
    return only;
}

}  // namespace

class BlindWindow::Stay final : public Session {
public:
    Stay(BlindWindow& window, Player& player, Venue venue)
        : window_(window),
          player_(player),
          plan_{.venue = venue, .state = window.profile_.path() / "unfinished/1"} {}

    [[nodiscard]] const SessionPlan& plan() const override { return plan_; }
    Status poll(std::vector<News>& news) override {
        window_.inbox_.hand_over(player_, news);
        return Status::of(player_, window_.network_.now());
    }
    void with_player(const std::function<void(Player&)>& use) override { use(player_); }
    void open_to_network() override { window_.opened_to_network_ = true; }
    void toggle_stand_in() override {}
    [[nodiscard]] bool has_stand_in() const override { return false; }
    void flush_replay() override {}

private:
    BlindWindow& window_;
    Player& player_;
    SessionPlan plan_;
};

BlindWindow::BlindWindow(const MemoryNetwork& network, PlayerListener& also)
    : network_(network),
      inbox_([&network] { return network.now(); }, also),
      ui_(slate().painter),
      game_(ui_, {built_in_pack(), "meadow-1"}, Profile(profile_.path()), "Ann") {}

void BlindWindow::open(Player& player, Venue venue) {
    screen_ = std::make_unique<RoomScreen>(game_, std::make_unique<Stay>(*this, player, venue));
}

void BlindWindow::frame(const Input& input) {
    draw(input, std::chrono::duration<double>(network_.now() - MemoryNetwork().now()).count());
}

void BlindWindow::draw(const Input& input, double time) {
    ui_.painter.time = time;
    ui_.painter.canvas.begin({pixels});
    ui_.begin(input);
    screen_->run();
    ui_.end();
}

std::uint64_t BlindWindow::look_at(Box box, const Input& input) {
    draw(input, 1e6);
    ui_.painter.canvas.submit();
    const auto scaled = [](float length) {
        return static_cast<int>(length * pixels.x / screen_box.w);
    };
    const SDL_Rect area{scaled(box.x), scaled(box.y), scaled(box.w), scaled(box.h)};
    Bytes seen(std::size_t{4} * area.w * area.h);
    SDL_RenderReadPixels(slate().renderer.get(), &area, SDL_PIXELFORMAT_RGBA32, seen.data(),
                         4 * area.w);
    return hash_bytes(seen);
}

}  // namespace lanekeep
