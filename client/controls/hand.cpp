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
    } else if (pick.cell) {
        return touch(sight, *pick.cell);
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
            cancel();  // Or the next click would place the card before.
            return {.refusal = refusal, .tool = tool};
        }
    }
    held_ = tool;
    return {};
}

void Hand::cycle(const Sight& sight, int step) {
    const int tools = sight.own().team == Team::defenders ? pitchfork_tool + 1 : pitchfork_tool;
    if (held_ == aiming_tool) cancel();
    int tool = held_.value_or(step > 0 ? tools - 1 : 0);
    for (int tries = 0; tries < tools; ++tries) {
        tool = (tool + step + tools) % tools;
        cancel();
        choose(sight, static_cast<Tool>(tool));
        if (held_) return;
    }
}

Intent Hand::use(const Sight& sight, Tool tool, Cell cell) {
    const Command command = command_with(tool, cell);
    if (const Verdict refusal = check(sight.setup, sight.view, sight.seat, command)) {
        if (tool == aiming_tool) cancel();
        return {.refusal = refusal, .tool = tool};
    }
    cancel();
    return {.command = command, .tool = tool};
}

bool Hand::can_act(const Sight& sight, const Pick& pick) const {
    if (pick.coin != nobody || pick.tool) return true;
    if (!pick.cell) return false;
    const std::optional<Command> command =
        held_ ? command_with(*held_, *pick.cell)
              : std::optional<Command>(bare_handed(sight, *pick.cell));
    return command && !check(sight.setup, sight.view, sight.seat, *command);
}

Command Hand::command_with(Tool tool, Cell cell) const {
    return tool == aiming_tool ? Use{engine_, Use::Action::aim, cell} : command_for(tool, cell);
}

std::optional<Use> Hand::bare_handed(const Sight& sight, Cell cell) {
    std::optional<Use> walk;
    for (const Seen& unit : sight.view.entities) {
        if (!unit.in_sight() || unit.team != sight.own().team) continue;
        const UnitType& type = sight.setup.type_of(unit);
        if (type.ability<ArtillerySpec>() != nullptr && cell_at(sight.position(unit)) == cell) {
            return Use{unit.id, unit.is(Status::loaded) ? Use::Action::aim : Use::Action::load,
                       cell};
        }
        if (type.can_be_sent()) walk = Use{unit.id, Use::Action::walk, cell};
    }
    return walk;
}

Intent Hand::touch(const Sight& sight, Cell cell) {
    const std::optional<Use> command = bare_handed(sight, cell);
    if (!command) return {};
    if (const Verdict refusal = check(sight.setup, sight.view, sight.seat, *command))
        return {.refusal = refusal};
    if (command->action != Use::Action::aim) return {.command = command};
    held_ = aiming_tool;
    engine_ = command->entity;
    return {};
}

}  // namespace lanekeep
