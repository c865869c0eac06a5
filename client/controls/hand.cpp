#include "client/controls/hand.hpp"

#include <utility>

#include "shared/protocol/rules.hpp"

namespace lanekeep {

Command command_for(Tool tool, Cell cell) {
    if (tool == pitchfork_tool) return Pitchfork{cell};
    return Place{tool, cell};
}

Intent Hand::press(const Sight& sight, const Pick& pick) {
    drag_ = Drag::none;
    if (pick.coin != nobody) return {.command = Collect{.coin = pick.coin, .on_screen = true}};
    if (pick.tool && pick.tool == held_) {
        drag_ = Drag::already_held;
    } else if (pick.tool) {
        const Intent intent = choose(sight, *pick.tool);
        if (!intent.refusal) drag_ = Drag::just_taken;
        return intent;
    } else if (pick.cell && held_) {
        return use(sight, *held_, *pick.cell);
    }
    return {};
}

Intent Hand::release(const Sight& sight, const Pick& pick) {
    const Drag drag = std::exchange(drag_, Drag::none);
    if (drag == Drag::none || !held_) return {};
    if (pick.cell) return use(sight, *held_, *pick.cell);
    if (drag == Drag::already_held && pick.tool == held_) cancel();
    return {};
}

Intent Hand::choose(const Sight& sight, Tool tool) {
    if (tool == held_) {
        cancel();
        return {};
    }
    if (tool != pitchfork_tool) {
        const Seat& seat = sight.own();
        if (tool >= seat.cards.size()) return {};
        if (const Verdict refusal =
                check_card(sight.setup, seat, seat.cards[tool], sight.view.tick)) {
            return {.refusal = refusal, .tool = tool};
        }
    }
    held_ = tool;
    return {};
}

Intent Hand::use(const Sight& sight, Tool tool, Cell cell) {
    const Command command = command_for(tool, cell);
    if (const Verdict refusal = check(sight.setup, sight.view, sight.seat, command)) {
        return {.refusal = refusal, .tool = tool};
    }
    cancel();
    return {.command = command, .tool = tool};
}

bool Hand::can_act(const Sight& sight, const Pick& pick) const {
    if (pick.coin != nobody || pick.tool) return true;
    return held_ && pick.cell &&
           !check(sight.setup, sight.view, sight.seat, command_for(*held_, *pick.cell));
}

}  // namespace lanekeep
