#include "shared/protocol/validity.hpp"
#include "tests/fuzz/targets/sample_match.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace lanekeep {
namespace {

/// The first byte chooses the match. Whatever is read must be written and read again the same.
void read_steps(ByteSpan input) {
    if (input.empty()) return;
    const Keyframe& start = sample_matches()[input[0] % sample_matches().size()].start;
    View view = start.view;
    Lore lore;
    StepEncoder encoder(start.setup, view);
    View echo = view;
    Lore echo_lore;
    for (const ByteSpan step : pieces_of(input.subspan(1))) {
        std::vector<Change> changes;
        if (decode_step(*start.setup, view, lore, step, changes) == Decoded::malformed) return;
        insist(is_valid(*start.setup, view), "steps keep a view valid");
        for (const Change& change : changes) encoder.add(change);
        changes.clear();
        const Decoded again =
            decode_step(*start.setup, echo, echo_lore, encoder.finish_step({}), changes);
        insist(again == Decoded::fine && echo == view, "any changes can be written");
    }
}

std::vector<Bytes> real_steps() {
    std::vector<Bytes> seeds;
    for (const SampleMatch& sample : sample_matches()) {
        Bytes seed = joined(sample.steps);
        seed.insert(seed.begin(), seeds.size());
        seeds.push_back(std::move(seed));
    }
    return seeds;
}

}  // namespace

const FuzzTarget fuzz_snapshots{"snapshots", read_steps, real_steps};

}  // namespace lanekeep
