// What `./run fuzz` does at length, in brief and the same each time.
#include "tests/fuzz/targets/targets.hpp"

#include <gtest/gtest.h>
#include <spdlog/spdlog.h>

#include "shared/support/files.hpp"

namespace lanekeep {
namespace {

Bytes mutated(Bytes input, Random& random) {
    for (int edits = 1 + random.below(3); edits > 0 && !input.empty(); --edits) {
        const auto at = input.begin() + random.below(static_cast<int>(input.size()));
        const auto other = input[random.below(static_cast<int>(input.size()))];
        switch (random.below(5)) {
            case 0: *at ^= 1 << random.below(8); break;
            case 1: *at = random.below(256); break;
            case 2: *at = other; break;
            case 3: input.erase(at); break;
            default: input.insert(at, other);
        }
    }
    return input;
}

class Fuzzing : public testing::TestWithParam<const FuzzTarget*> {
protected:
    Fuzzing() { spdlog::set_level(spdlog::level::off); }
};

TEST_P(Fuzzing, TheStoredCorpusBreaksNothing) {
    int files = 0;
    for (const auto& file : std::filesystem::directory_iterator(FilePath(LANEKEEP_TESTS) /
                                                                "fuzz/corpus" / GetParam()->name)) {
        EXPECT_NO_THROW(GetParam()->run(as_bytes(read_file(file, 1 << 20)))) << file;
        ++files;
    }
    EXPECT_GT(files, 0);
}

TEST_P(Fuzzing, NorDoItsSeedsWithSmallChanges) {
    const std::vector<Bytes> seeds = GetParam()->seeds();
    for (const Bytes& seed : seeds) ASSERT_NO_THROW(GetParam()->run(seed));
    Random random;
    for (std::size_t round = 0; round < 300; ++round)
        ASSERT_NO_THROW(GetParam()->run(mutated(seeds[round % seeds.size()], random))) << round;
}

INSTANTIATE_TEST_SUITE_P(Each, Fuzzing, testing::ValuesIn(fuzz_targets),
                         [](const auto& one) { return std::string(one.param->name); });

}  // namespace
}  // namespace lanekeep
