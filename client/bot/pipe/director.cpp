#include "client/bot/pipe/director.hpp"

#include "client/bot/pipe/commands.hpp"
#include "client/bot/pipe/json_line.hpp"
#include "client/bot/pipe/replies.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

std::string save_name(const Request& request) {
    std::string name = request.has("name") ? request.text("name") : "";
    request.expect_no_more();
    return name;
}

}  // namespace

Backstage Director::backstage(const Asking& asking) const {
    const auto found = party_.table->backstage();
    if (!found)
        throw Declined("offline_only",
                       "only an offline match can be staged, saved, restored or reset");
    if (!asking.chair.connected()) throw Disconnected(Goodbye::left);
    return *found;
}

void Director::catch_up(const Asking& asking) {
    const StepNumber newest = backstage(asking).server.newest_step(asking.chair.room());
    for (Chair& chair : party_.chairs) {
        if (chair.connected()) chair.catch_up_with(newest);
    }
}

std::string Director::spawn(const Asking& asking) {
    const auto [server, now] = backstage(asking);
    const Conjure conjure = read_conjure(asking.request, asking.chair.look());
    asking.request.expect_no_more();
    if (const Verdict refusal = server.stage(asking.chair.room(), conjure, now))
        return verdict_json(refusal);
    const EntityId id = server.last_id(asking.chair.room());
    catch_up(asking);
    return JsonLine().add("ok", true).add("id", id).finish();
}

std::string Director::set(const Asking& asking) {
    const auto [server, now] = backstage(asking);
    const SetGold purse{asking.chair.seat(), asking.request.whole("gold", 0, ranges::gold.max)};
    asking.request.expect_no_more();
    if (purse.seat == no_seat) return verdict_json(Refusal::only_watching);
    const Verdict verdict = server.stage(asking.chair.room(), purse, now);
    catch_up(asking);
    return verdict_json(verdict);
}

std::string Director::save(const Asking& asking) {
    const auto [server, now] = backstage(asking);
    const std::string name = save_name(asking.request);
    if (saves_.size() == max_saves && !saves_.contains(name)) {
        throw Declined("too_many_saves",
                       fmt::format("a pipe keeps up to {} saves; forget one first", max_saves));
    }
    saves_[name] = server.save(asking.chair.room());
    return verdict_json({});
}

Director::Saves::iterator Director::find_save(const Asking& asking) {
    std::ignore = backstage(asking);
    const std::string name = save_name(asking.request);
    const auto saved = saves_.find(name);
    if (saved != saves_.end()) return saved;
    throw Declined("no_such_save", fmt::format("nothing is saved as \"{}\"", printable(name, 64)));
}

std::string Director::restore(const Asking& asking) {
    const auto [server, now] = backstage(asking);
    server.restore(asking.chair.room(), find_save(asking)->second, now);
    catch_up(asking);
    return state_json(asking.chair);
}

std::string Director::forget(const Asking& asking) {
    saves_.erase(find_save(asking));
    return verdict_json({});
}

std::string Director::reset(const Asking& asking) {
    const auto [server, now] = backstage(asking);
    const auto seed = asking.request.seed();
    asking.request.expect_no_more();
    server.reset(asking.chair.room(), seed, now);
    catch_up(asking);
    return state_json(asking.chair);
}

}  // namespace lanekeep
