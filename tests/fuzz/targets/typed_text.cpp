#include <sstream>

#include "shared/protocol/invite.hpp"
#include "tests/fuzz/targets/sample_match.hpp"
#include "tests/fuzz/targets/targets.hpp"
#include "tests/support/piped.hpp"

namespace lanekeep {
namespace {

void load_a_pack(ByteSpan input) try {
    PackText text;
    const std::vector<ByteSpan> pieces = pieces_of(input);
    const std::array files{&text.defenders, &text.goblins, &text.level, &text.castles};
    for (std::size_t index = 0; index < std::min(pieces.size(), files.size()); ++index)
        *files.at(index) = as_text(pieces[index]);
    const SampleMatch sample(*pack_from(text));
    insist(decode<Parcel>(encode(Parcel(sample.start))).has_value(),
           "clients accept any pack that loads");
    View view = sample.start.view;
    Lore lore;
    for (const Bytes& step : sample.steps) {
        std::vector<Change> changes;
        insist(decode_step(*sample.start.setup, view, lore, step, changes) == Decoded::fine,
               "and its steps");
    }
} catch (const PackError& error) {
    insist(std::string_view(error.listing()).find(".json:") != std::string_view::npos,
           "a fault names its file");
}

std::vector<Bytes> good_packs() {
    std::vector<Bytes> seeds;
    for (const auto& [text, pack] : sample_packs())
        seeds.push_back(joined({as_bytes(text.defenders), as_bytes(text.goblins),
                                as_bytes(text.level), as_bytes(text.castles)}));
    return seeds;
}

void read_an_invite(ByteSpan input) {
    Invite invite;
    try {
        invite = Invite::parse(as_text(input));
    } catch (const std::invalid_argument&) {
        return;
    }
    insist(Invite::parse(invite.text()) == invite, "an invite comes back the same");
}

std::vector<Bytes> good_invites() {
    return {as_bytes(Invite{"example.org", 7777, "FROG-7K42", PublicKey{1}}.text()),
            as_bytes(" 10.0.0.1:80/frog 7k42")};
}

/// The first byte chooses the pack. A long wait is only slow, so there is none.
void answer_lines(ByteSpan input) {
    if (input.empty()) return;
    Party party(open_offline_table(sample_packs()[input[0] % sample_packs().size()].second),
                {{.seats = 2, .seed = 1}, true});
    Pipe pipe(party);
    std::istringstream lines(as_text(input.subspan(1)));
    for (std::string line; std::getline(lines, line);) {
        try {
            const JsonDocument request(line);
            if (request.root().isObject() && request.root()["seconds"].isNumeric() &&
                request.root()["seconds"].asDouble() > 5)
                continue;
        } catch (const JsonError& error) {
            insist(error.line > 0, "a fault has a line");
        }
        const std::string reply = pipe.answer(line);
        insist(reply.find('\n') == std::string::npos && JsonDocument(reply).root()["ok"].isBool(),
               "each line gets one line of JSON");
    }
}

std::vector<Bytes> good_lines() {
    return {as_bytes(R"(0{"do": "place", "card": "d1", "row": 1, "col": 0, "dryRun": false}
{"do": "wait", "seconds": 1.05, "seat": 0}
{"do": "collect", "id": 7}
{"do": "use", "id": 2, "action": "walk", "row": 1, "col": 2}
{"do": "pitchfork", "row": 1, "col": 0})"),
            as_bytes(R"(1{"do": "spawn", "goblin": "g1", "row": 1, "x": 300.5}
{"do": "spawn", "coin": 25, "row": 1, "col": 3}
{"do": "spawn", "defender": "d2", "row": 1, "col": 3, "owner": 1}
{"do": "set", "gold": 1000, "client": 1}
{"do": "save", "name": "a"}
{"do": "wait", "seconds": 2}
{"do": "restore", "name": "a"}
{"do": "reset", "seed": 12})"),
            as_bytes(R"(2{"do": "ping", "card": "d0", "whose": 1}
{"do": "chat", "text": "h\u00e9llo"}
{"do": "give", "amount": 5}
{"do": "join", "level": "test", "seats": 2, "lobby": true}
{"do": "spectate"}
{"do": "configure", "listed": true}
{"do": "kick"}
{"do": "types"}
{"do": "room"}
{"do": "leave"})")};
}

}  // namespace

const FuzzTarget fuzz_packs{"packs", load_a_pack, good_packs};
const FuzzTarget fuzz_invites{"invites", read_an_invite, good_invites};
const FuzzTarget fuzz_pipe{"pipe", answer_lines, good_lines};

}  // namespace lanekeep
