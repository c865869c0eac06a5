#include "tests/support/soak.hpp"

#include <gmock/gmock.h>

#include <map>

namespace lanekeep {
namespace {

TEST(Soak, RandomTypesLevelsAndCommandsEndWithInvariantsIntactAndReplicasEqual) {
    std::map<Goal, int> steps_by_goal;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        const SoakReport report = soak(seed);
        EXPECT_EQ(report.failure, "") << "seed " << seed << ", " << name_of(report.goal);
        steps_by_goal[report.goal] += report.steps_checked;
    }
    EXPECT_THAT(steps_by_goal,
                testing::AllOf(testing::SizeIs(static_cast<int>(Goal::count)),
                               testing::Each(testing::Pair(testing::_, testing::Gt(1000)))));
}

}  // namespace
}  // namespace lanekeep
