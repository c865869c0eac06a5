#include "client/bot/play/verify.hpp"

#include <fmt/core.h>

#include "client/bot/pipe/json_line.hpp"
#include "client/bot_program/options.hpp"
#include "client/bot_program/subcommands.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

struct VerifyOptions {
    std::string file;
    std::string pack;
    std::string level;
};

std::optional<Discrepancy> verify_with_advice(const Replay& replay,
                                              const VerifyOptions& options) try {
    return verify(replay, *load_pack_and_level(options.pack, options.level).pack);
} catch (const CannotRerun& error) {
    const char* advice =
        error.why == "other_pack" ? "; name it with --pack DIR or --level FILE" : "";
    throw CannotRerun(
        error.why,
        printable(fmt::format("cannot verify {}: {}{}", options.file, error.what(), advice), 1000));
}

int verify_file(const VerifyOptions& options) {
    const Replay replay = Replay::open(options.file);
    const auto discrepancy = verify_with_advice(replay, options);
    JsonLine line;
    line.add("ok", !discrepancy);
    if (discrepancy) {
        line.add("why", "differs").add("tick", discrepancy->tick);
        line.add("message",
                 fmt::format("the first difference is at tick {} ({} s): {}", discrepancy->tick,
                             plain(moment_of(discrepancy->tick)), discrepancy->what));
    } else {
        line.add("phase", name_of(replay.last_view().phase()))
            .add("from", replay.marks().front().view.tick)
            .add("ticks", replay.last_view().tick);
        if (const auto& transcript = replay.transcript())
            line.add("level", transcript->level).add("seed", transcript->seed);
    }
    say(line.finish());
    return discrepancy ? 1 : 0;
}

}  // namespace

Action declare_verify(CLI::App& app) {
    const auto options = std::make_shared<VerifyOptions>();
    app.add_option("FILE", options->file, "The replay")->required();
    add_pack(app, options->pack);
    app.add_option("--level", options->level, "The level, if it was played from a file")
        ->type_name("FILE");
    return [options] { return verify_file(*options); };
}

}  // namespace lanekeep
