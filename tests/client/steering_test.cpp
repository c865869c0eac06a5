// Playing without a mouse.
#include "client/controls/steering.hpp"

#include <gmock/gmock.h>

#include "client/ui/gamepads.hpp"

namespace lanekeep {
namespace {

TEST(Steering, KeepsToItsRowOrColumnAndStopsAtTheEdge) {
    const std::array<Box, 4> targets{
        {{0, 0, 100, 100}, {300, 0, 100, 100}, {110, 110, 100, 100}, {0, 400, 100, 100}}};
    EXPECT_EQ(steer(targets, {50, 50}, {1, 0}), targets[1].centre());
    EXPECT_EQ(steer(targets, {350, 50}, {0, 1}), targets[2].centre());
    EXPECT_EQ(steer(targets, {50, 50}, {-1, 0}), std::nullopt);
}

TEST(Keys, SwapRatherThanShareAKeyAndSurviveTheProfile) {
    Keys keys;
    EXPECT_FALSE(keys.bind(Control::pause, SDLK_ESCAPE));
    EXPECT_TRUE(keys.bind(Control::pause, SDLK_q));
    EXPECT_TRUE(keys.bind(Control::collect, SDLK_p));
    const Keys kept(keys.changed());
    EXPECT_EQ(kept.control_for(SDLK_q), Control::pause);
    EXPECT_EQ(kept.control_for(SDLK_p), Control::collect);
    EXPECT_EQ(kept.control_for(SDLK_c), Control::pitchfork);
    EXPECT_THAT(Keys({{"pause", "No Such Key"}, {"dance", "D"}}).changed(), testing::IsEmpty());
}

TEST(Gamepads, ButtonsAndTheStickBecomeControlsAndAHeldDirectionRepeats) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Gamepads pads;
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick* pad = SDL_JoystickOpen(index);
    const Instant now;
    const auto controls = [&] {
        std::vector<std::optional<Control>> seen;
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (const auto input = pads.take(event, now)) seen.push_back(input->control);
        }
        return seen;
    };
    EXPECT_THAT(controls(), testing::IsEmpty());
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_X, SDL_PRESSED);
    EXPECT_THAT(controls(), testing::ElementsAre(Control::collect));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -30'000);
    EXPECT_THAT(controls(), testing::ElementsAre(Control::up));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -15'000);
    EXPECT_THAT(controls(), testing::IsEmpty());
    EXPECT_FALSE(pads.repeat(now + 100ms));
    EXPECT_TRUE(pads.repeat(now + 400ms));
    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(index);
    EXPECT_THAT(controls(), testing::IsEmpty());
    EXPECT_FALSE(pads.repeat(now + 9s));
}

}  // namespace
}  // namespace lanekeep
