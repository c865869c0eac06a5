// Usage: lanekeep-gallery QUICK_LEVEL FOLDER
// Draws every unit, screen and land, and the frames of an animation, with no display.

#include <thread>

#include "client/bot/play/play.hpp"
#include "client/screens/game.hpp"
#include "client/screens/replay_view.hpp"
#include "client/ui/easel.hpp"

namespace lanekeep {
namespace {

void draw_sheet(Painter& painter, const Catalog& catalog, Kind kind) {
    constexpr int across = 10;
    painter.canvas.fill(screen_box, {0x7dbd5b});
    int place = 0;
    for (const UnitType& type : catalog.authored()) {
        if (type.kind != kind) continue;
        const int row = place / across;
        const Vec feet{64 + 128 * static_cast<float>(place++ % across),
                       118 + 142 * static_cast<float>(row)};
        const Sprite* armour = painter.art.armour_of(type);
        const float scale = 115 / (armour != nullptr ? *armour : painter.art.of(type)).size.y;
        draw_still(painter.canvas, Figure::of(painter.art, type, feet, scale), {});
        painter.text.draw(type.name, feet + Vec{0, 14}, {.size = 14, .max_width = 124});
    }
}

void save_screens(const std::string& quick_level, const FilePath& folder) {
    PackAndLevel content = load_pack_and_level({}, "");
    Easel easel(*content.pack);
    for (const Kind kind : {Kind::defender, Kind::goblin})
        easel.save(folder / fmt::format("sheet-{}s.png", name_of(kind)),
                   [&] { draw_sheet(easel.painter, *content.pack->catalog, kind); });

    Game game(easel.ui, content, Profile(folder / "profile"), "Robin");
    const auto shoot = [&](std::string_view name, Elapsed settling = 0s, Input input = {}) {
        const auto pass = [&] {
            easel.painter.time += 0.05;
            easel.ui.begin(std::exchange(input, {}));
            game.run();
        };
        for (; settling > 0s; settling -= 50ms) {
            easel.painter.canvas.begin(easel.display.viewport());
            pass();
            std::this_thread::sleep_for(50ms);
        }
        easel.save(folder / fmt::format("screen-{}.png", name), pass);
    };
    shoot("title");
    game.play();
    shoot("first-level", 1s);
    shoot("pause", 1s, {.key = SDLK_p});
    game.show_settings();
    shoot("settings");
    shoot("pause", 100ms, {.key = SDLK_ESCAPE});

    for (const Level* level : std::span(game.pack->campaign).first(23)) {
        Progress won{.stars = {{level->id, {0, 1 + level->order % most_stars}}}};
        for (const TypeId card : level->unlocks) won.cards.insert((*game.pack->catalog)[card].name);
        game.progress.merge(won);
    }
    for (const auto& [name, show] : {std::pair{"map", &Game::show_map},
                                     {"almanac", &Game::show_almanac},
                                     {"records", &Game::show_records},
                                     {"replays", &Game::show_replays},
                                     {"join", &Game::show_join}}) {
        (game.*show)();
        shoot(name);
    }
    game.play();
    shoot("draft", 1s);

    content = load_pack_and_level({}, quick_level);
    game.pack = content.pack;
    game.level = content.level_id;
    game.progress = {};
    game.play();
    shoot("outcome", 3s);
}

/// Two bots play the level. Returns the replay, and when most goblins were on the field.
std::pair<Replay, Moment> play(const std::shared_ptr<const Pack>& pack, const std::string& level,
                               const FilePath& folder) {
    const FilePath file = (folder / level).replace_extension(replay_extension);
    Party party(open_offline_table(pack),
                {.join = {.name = "Robin", .level = level, .seats = 2, .seed = 1, .drafts = true},
                 .fills_room = true,
                 .record = file});
    std::pair<std::int64_t, Moment> busiest;
    std::ignore =
        play_to_the_end(party, strategies.front(), [&](const Keyframe& now, auto /*events*/) {
            std::int64_t menace = 0;
            for (const Seen& one : now.view.entities) {
                const bool on_field = one.motion.position_at(now.view.now(), now.setup->field).x <
                                      now.setup->field.edge() - cell_size;
                if (one.team == Team::goblins && on_field) menace += now.setup->type_of(one).cost;
            }
            busiest = std::max(busiest, {menace, now.view.now()});
        });
    party.leave();
    return {Replay::open(file), busiest.second};
}

void save_frames(const Pack& pack, const Replay& replay, Moment middle, const FilePath& folder) {
    Easel easel(pack, 768);
    ReplayView view(easel.ui, replay);
    const Moment start = middle - 3_s;
    view.seek(start);
    for (int frame = 0; frame < 45; ++frame) {
        const Moment now = start + Moment{80} * frame;
        easel.painter.time = plain(now);
        view.play_to(now);
        easel.save(folder / fmt::format("{:03}.png", frame), [&] { view.draw(); });
    }
}

void save_gallery(const std::string& quick_level, const FilePath& folder) {
    std::filesystem::create_directories(folder / "frames");
    save_screens(quick_level, folder);
    const auto pack = std::make_shared<const Pack>(load_pack({}));
    for (const Level* level : pack->campaign) {
        const auto [replay, busiest] = play(pack, level->id, folder / "profile");
        save_moment(replay, busiest, *pack, 1280, folder / fmt::format("level-{}.png", level->id));
        if (level->id == "moat-10") save_frames(*pack, replay, busiest, folder / "frames");
    }
}

}  // namespace
}  // namespace lanekeep

int main(int argc, char** argv) try {
    if (argc != 3) throw std::invalid_argument("usage: lanekeep-gallery QUICK_LEVEL FOLDER");
    lanekeep::save_gallery(argv[1], argv[2]);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "lanekeep-gallery: %s\n", error.what());
    return 1;
}
