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

Backstage Director::backstage(const Call& call) const {
    const auto found = party_.table->backstage();
    if (!found)
        throw Declined("offline_only",
                       "only an offline match can be staged, saved, restored or reset");
    if (!call.chair.connected()) throw Disconnected(Goodbye::left);
    return *found;
}

void Director::catch_up(const Call& call) {
    const StepNumber newest = backstage(call).server.newest_step(call.chair.room());
    for (Chair& chair : party_.chairs) {
        if (chair.connected()) chair.catch_up_with(newest);
    }
}

std::string Director::spawn(const Call& call) {
    const auto [server, now] = backstage(call);
    const Conjure conjure = read_conjure(call.request, call.chair.look());
    call.request.expect_no_more();
    if (const Verdict refusal = server.stage(call.chair.room(), conjure, now))
        return verdict_json(refusal);
    const EntityId id = server.last_id(call.chair.room());
    catch_up(call);
    return JsonLine().add("ok", true).add("id", id).finish();
}

std::string Director::set(const Call& call) {
    const auto [server, now] = backstage(call);
    const SetGold purse{call.chair.seat(), call.request.whole("gold", 0, ranges::gold.max)};
    call.request.expect_no_more();
    if (purse.seat == no_seat) return verdict_json(Refusal::only_watching);
    const Verdict verdict = server.stage(call.chair.room(), purse, now);
    catch_up(call);
    return verdict_json(verdict);
}

std::string Director::save(const Call& call) {
    const auto [server, now] = backstage(call);
    const std::string name = save_name(call.request);
    if (saves_.size() == max_saves && !saves_.contains(name)) {
        throw Declined("too_many_saves",
                       fmt::format("a pipe keeps up to {} saves; forget one first", max_saves));
    }
    saves_[name] = server.save(call.chair.room());
    return verdict_json({});
}

Director::Saves::iterator Director::find_save(const Call& call) {
    std::ignore = backstage(call);
    const std::string name = save_name(call.request);
    const auto saved = saves_.find(name);
    if (saved != saves_.end()) return saved;
    throw Declined("no_such_save", fmt::format("nothing is saved as \"{}\"", printable(name, 64)));
}

std::string Director::restore(const Call& call) {
    const auto [server, now] = backstage(call);
    server.restore(call.chair.room(), find_save(call)->second, now);
    catch_up(call);
    return state_json(call.chair);
}

std::string Director::forget(const Call& call) {
    saves_.erase(find_save(call));
    return verdict_json({});
}

std::string Director::reset(const Call& call) {
    const auto [server, now] = backstage(call);
    const auto seed = call.request.seed();
    call.request.expect_no_more();
    server.reset(call.chair.room(), seed, now);
    catch_up(call);
    return state_json(call.chair);
}

}  // namespace lanekeep
