#include "shared/protocol/step_codec.hpp"

#include <gmock/gmock.h>

#include "shared/protocol/brief_steps.hpp"
#include "shared/support/random.hpp"
#include "tests/support/packs.hpp"

namespace lanekeep {
namespace {

TEST(RangeCoder, ReadsBackWhatItWroteAtAnyOdds) {
    Random random;
    for (int round = 0; round < 3000; ++round) {
        const int percent = random.below(101);
        std::vector<std::int32_t> numbers(random.below(300));
        for (std::int32_t& number : numbers)
            number = random.percent(percent)
                         ? 0
                         : static_cast<std::int32_t>(random.next()) >> random.below(32);
        const auto code_all = [&](RangeCoder& coder) {
            NumberOdds odds;
            Habit habit;
            std::vector<std::int32_t> coded = numbers;
            for (std::int32_t& number : coded)
                number = odds.code(coder, coder.reading() ? 0 : number, habit);
            return coded;
        };
        RangeCoder writer;
        code_all(writer);
        const Bytes bytes = writer.take();
        RangeCoder reader(bytes);
        ASSERT_EQ(code_all(reader), numbers);
    }
}

TEST(BriefSteps, AddOneByteAndComeBackWhateverWasLost) {
    const Steps steps{1007, {{1, 2}, {3}}};
    const Bytes brief = abbreviated(steps, 992).value_or(Bytes{});
    EXPECT_EQ(brief.size(), 4);
    ASSERT_TRUE(is_abbreviated(Channel::stream, brief));
    for (StepNumber heard = 992; heard <= steps.number; ++heard)
        EXPECT_EQ(encode(ToClient(expanded(brief, heard).value_or(Steps{}))),
                  encode(ToClient(steps)));
    EXPECT_FALSE(abbreviated(steps, 991));
    EXPECT_FALSE(is_abbreviated(Channel::stream, encode(ToClient(Cursor{}))));

    const Steps longer{5, {Bytes(200, 7), {}}};
    Bytes message = abbreviated(longer, 4).value_or(Bytes{});
    EXPECT_EQ(expanded(message, 4).value_or(Steps{}).steps, longer.steps);
    message.pop_back();
    EXPECT_FALSE(expanded(message, 4));
}

class StepCodec : public testing::Test {
protected:
    [[nodiscard]] Seen fresh(EntityId id, Kind kind, std::string_view name, Point at) const {
        const Team team = kind == Kind::goblin ? Team::goblins : Team::defenders;
        Seen entity = newborn(*setup, setup->catalog->find(kind, name).value_or(0), team, at, 0);
        entity.id = id;
        return entity;
    }

    /// Returns the step's size.
    std::size_t expect_round_trip(const std::vector<Change>& changes) {
        for (const Change& change : changes) encoder.add(change);
        const Bytes step = encoder.finish_step({});
        std::vector<Change> decoded;
        EXPECT_EQ(decode_step(*setup, start, lore, step, decoded), Decoded::fine);
        EXPECT_TRUE(decoded == changes);
        EXPECT_TRUE(start == encoder.view());
        return step.size();
    }

    std::shared_ptr<const lanekeep::Setup> setup =
        std::make_shared<lanekeep::Setup>(lanekeep::Setup{.catalog = built_in_pack()->catalog,
                                                          .field = {.roads = {{{5, 5}, {5, 9}}}}});
    View start{.seats = {{}, {}}};
    Lore lore;
    StepEncoder encoder{setup, start};
};

TEST_F(StepCodec, CarriesEveryKindOfChangeAndAnyTrajectory) {
    Seen goblin = fresh(9, Kind::goblin, "Ironclad", {123'456, -7});
    Seen changed = goblin;
    changed.motion = {{{1, 2}, {-3, 4}, 1}, 5, -6, 7, 8};
    changed.vitals = {1'000'000_hp, 3, Vitals::fastest_drain, 2};
    changed.statuses = 0xffff;
    changed.owner = 1;
    expect_round_trip({Appearance{goblin}, Advance{70'000}, Update{changed}, Cue{0, 9, -5},
                       SeatChange{1, {.name = "Zoë", .gold = 7, .cards = {{1, 2}}}},
                       SeatChange{1, {.name = "Zoë", .gold = 2'000'000'000, .cards = {{1, 900}}}},
                       Standing{Phase::lost, 99},
                       Removal{.id = 9, .fate = Fate::dismissed, .by = 1}});
}

TEST_F(StepCodec, OnceItKnowsAShootersRhythmItsArrowsTakeNoBytes) {
    const Seen archer = fresh(1, Kind::defender, "Archer", centre_of({0, 0}));
    Seen goblin = fresh(2, Kind::goblin, "Goblin", centre_of({0, 2}));
    goblin.motion = Motion::resting_at(centre_of({0, 2}));
    goblin.vitals.health = 1000_hp;
    expect_round_trip({Appearance{archer}, Appearance{goblin}});
    std::size_t bytes = 0;
    for (int shot = 0; shot < 60; ++shot) {
        Seen arrow = newborn(*setup, setup->type_of(archer).fires.value_or(0), Team::defenders,
                             centre_of({0, 0}), start.tick + 4);
        arrow.id = start.last_id + 1;
        bytes = expect_round_trip({Advance{4}, Appearance{arrow, 1}}) +
                expect_round_trip({Advance{4}}) +
                expect_round_trip(
                    {Advance{4}, Removal{.id = arrow.id, .fate = Fate::struck, .target = 2}});
    }
    EXPECT_EQ(bytes, 0);
    EXPECT_LT(start.find(2)->vitals.health, goblin.vitals.health);
}

TEST_F(StepCodec, AfterAStepThatForgetsTheViewIsAllThatAReaderNeeds) {
    expect_round_trip({Appearance{fresh(1, Kind::goblin, "Goblin", {})}, Advance{9}});
    EXPECT_FALSE(encoder.is_blank());
    std::ignore = encoder.finish_step({.forget = true});
    EXPECT_TRUE(encoder.is_blank());
    lore = {};
    expect_round_trip({Advance{2}, Removal{.id = 1}});
}

TEST_F(StepCodec, FewBytesCannotStandForMuchWork) {
    encoder.add(Advance{100'000});
    Bytes step = encoder.finish_step({});
    EXPECT_GT(step.size(), 3000);
    while (step.back() == 0) step.pop_back();
    std::vector<Change> changes;
    EXPECT_EQ(decode_step(*setup, start, lore, step, changes), Decoded::malformed);
}

TEST_F(StepCodec, AChecksumRevealsAViewThatHasDrifted) {
    std::vector<Change> changes;
    EXPECT_EQ(decode_step(*setup, start, lore, encoder.finish_step({.checksum = true}), changes),
              Decoded::fine);
    start.seats[0].gold = 1;
    EXPECT_EQ(decode_step(*setup, start, lore, encoder.finish_step({.checksum = true}), changes),
              Decoded::checksum_differs);
}

TEST_F(StepCodec, AKeyframeCarriesTheTypesAndRefusesAViewThatDoesNotFitThem) {
    start.entities = {fresh(1, Kind::defender, "Frost Wizard", {})};
    start.last_id = 1;
    const Bytes bytes = encode(Parcel(Keyframe{.step = 4, .setup = setup, .view = start}));
    const Keyframe keyframe = std::get<Keyframe>(decode<Parcel>(bytes).value_or(LargeStep{}));
    EXPECT_EQ(keyframe.setup->type_of(start.entities[0]).name, "Frost Wizard");
    EXPECT_EQ(encode(Parcel(keyframe)), bytes);

    start.entities[0].type = 999;
    EXPECT_FALSE(decode<Parcel>(encode(Parcel(Keyframe{.setup = setup, .view = start}))));
}

}  // namespace
}  // namespace lanekeep
