#include "client/bot/play/verify.hpp"
#include "client/player/profile.hpp"
#include "client/player/unfinished.hpp"
#include "client/replay/playhead.hpp"
#include "server/embedded/embedded.hpp"
#include "shared/protocol/malformed.hpp"
#include "tests/fuzz/targets/sample_match.hpp"
#include "tests/fuzz/targets/stranger.hpp"
#include "tests/fuzz/targets/targets.hpp"
#include "tests/support/memory_storage.hpp"
#include "tests/support/random_play.hpp"
#include "tests/support/rig.hpp"
#include "tests/support/scratch.hpp"

namespace lanekeep {
namespace {

/// Each piece is framed with a good checksum, so that it reaches the decoders behind that. The last
/// is added as it is.
void open_a_replay(ByteSpan input) try {
    const std::vector<ByteSpan> pieces = pieces_of(input);
    Bytes file = pieces.size() > 1 ? replay_heading() : Bytes{};
    for (const ByteSpan piece : std::span(pieces).first(pieces.size() - 1))
        append_payload(file, piece);
    std::ranges::copy(pieces.back(), std::back_inserter(file));
    const Replay replay(file);
    Playhead playhead(replay);
    playhead.play_to(replay.end(), {});
    playhead.seek(replay.end() / 2);
    // A long match is only slow to simulate.
    if (replay.end() > 60_s) return;
    for (const auto& [text, pack] : sample_packs()) {
        if (pack->catalog->size() == replay.setup()->catalog->size())
            std::ignore = verify(replay, *pack);
    }
} catch (const BadReplay&) {
    return;
} catch (const CannotRerun&) {
    return;
}

std::vector<Bytes> good_replays() {
    constexpr std::ptrdiff_t frame = 8;
    std::vector<Bytes> seeds{replay_heading()};
    for (const SampleMatch& sample : sample_matches()) {
        View last = sample.match.world().view();
        last.standing.phase = Phase::lost;
        std::vector<Bytes> pieces;
        for (const ReplayBlock& block : std::vector<ReplayBlock>{
                 sample.start.setup, sample.start.view, StepRun{sample.steps}, last,
                 sample.match.world().report, sample.match.transcript()}) {
            append_block(pieces.emplace_back(), block);
            pieces.back().erase(pieces.back().begin(), pieces.back().begin() + frame);
        }
        pieces.emplace_back();
        seeds.push_back(joined(pieces));
    }
    return seeds;
}

void use_all_of(const Profile& profile) {
    std::ignore =
        std::tuple(profile.key_of("a"), profile.recent_servers(), profile.knows({}),
                   profile.token_for({}, "R"), profile.trusts_art({}), Unfinished::latest(profile));
    profile.set_name(profile.name());
    profile.set_preferences(profile.preferences());
    profile.add_progress({.stars = {{"meadow-1", {1, 2}}}, .cards = {"Bomb"}});
    profile.pin("a", {});
    profile.keep_token({}, "R", {});
    profile.trust_art({});
}

/// profile.json, and the note of an unfinished match.
void open_a_profile(ByteSpan input) {
    const Scratch folder;
    const std::vector<ByteSpan> pieces = pieces_of(input);
    folder.write("profile.json", as_text(pieces.front()));
    folder.write("unfinished/1/seat.json", as_text(pieces.back()));
    std::optional<Profile> profile;
    try {
        profile.emplace(folder.path());
    } catch (const std::runtime_error& error) {
        insist(std::string_view(error.what()).ends_with("newer version of Lanekeep"),
               "damage is set aside");
        return;
    }
    use_all_of(*profile);
    insist(Profile(folder.path()).damage().empty(), "what is written can be read");
}

std::vector<Bytes> good_profiles() {
    const Scratch folder;
    use_all_of(Profile(folder.path()));
    Unfinished{folder.path() / "unfinished/1", "FROG-7K42"}.note();
    return {joined({as_bytes(read_file(folder.path() / "profile.json", 1 << 20)),
                    as_bytes(read_file(folder.path() / "unfinished/1/seat.json", 1 << 20))})};
}

const std::vector<Stored>& sample_disks() {
    static const auto disks = [] {
        std::vector<Stored> written;
        for (const auto& [text, pack] : sample_packs()) {
            MemoryStorage storage;
            Rig rig(pack, {.storage = &storage});
            rig.checking = false;
            Rig::Client& client = rig.join({{.seed = 1}});
            for (Random random; rig.network.now() < MemoryNetwork().now() + 10s; rig.run(500ms))
                client.player.send(random_command(random, rig.world().setup(), client.view()));
            written.push_back(storage.disk);
        }
        return written;
    }();
    return disks;
}

/// The pieces are: which pack; a match's state; a room's checkpoint; and the entries of its log.
/// A checkpoint's digest keeps damage from the rules, so a forged one is read but not played.
void restore_a_room(ByteSpan input) {
    const std::vector<ByteSpan> pieces = pieces_of(input);
    if (pieces.size() < 3 || pieces[0].empty()) return;
    const std::size_t sample = pieces[0][0] % sample_packs().size();
    try {
        const Match match(sample_matches()[sample].match.plan(), pieces[1], {});
    } catch (const std::runtime_error&) {
        insist(!std::ranges::equal(pieces[1], sample_matches()[sample].match.state()),
               "a good state is read");
    }

    MemoryStorage storage;
    storage.disk = sample_disks()[sample];
    Stored::Room& room = storage.disk.rooms.begin()->second;
    if (!pieces[2].empty()) room.checkpoint.state.assign(pieces[2].begin(), pieces[2].end());
    room.log.clear();
    for (const ByteSpan entry : std::span(pieces).subspan(3))
        room.log.emplace_back(entry.begin(), entry.end());
    MemoryNetwork network;
    MemoryLink link(network, {1});
    Server server(link, any_key(), sample_packs()[sample].second, {.storage = &storage});
    server.restore(network.now());
    insist(server.rooms().size() + server.figures().rooms_failed == 1,
           "a room is restored or reported");
}

std::vector<Bytes> good_rooms() {
    std::vector<Bytes> seeds;
    for (const Stored& disk : sample_disks()) {
        std::vector<Bytes> pieces{{static_cast<std::uint8_t>(seeds.size())},
                                  sample_matches()[seeds.size()].match.state(),
                                  {}};
        std::ranges::copy(disk.rooms.begin()->second.log, std::back_inserter(pieces));
        seeds.push_back(joined(pieces));
    }
    return seeds;
}

}  // namespace

const FuzzTarget fuzz_replays{"replays", open_a_replay, good_replays};
const FuzzTarget fuzz_profiles{"profiles", open_a_profile, good_profiles};
const FuzzTarget fuzz_checkpoints{"checkpoints", restore_a_room, good_rooms};

}  // namespace lanekeep
