#include "client/bot/survey.hpp"

namespace lanekeep {

double firepower_of(const UnitType& type) {
    const auto* shooter = type.ability<ShooterSpec>();
    if (shooter == nullptr) return 0;
    const bool slows = shooter->shot.on_hit && shooter->shot.on_hit->slow;
    return shooter->shots * plain(shooter->shot.damage) / plain(shooter->interval) *
           (slows ? 2 : 1);
}

double income_of(const UnitType& type) {
    const auto* producer = type.ability<GoldProducerSpec>();
    return producer != nullptr ? producer->amount / plain(producer->interval) : 0;
}

double LaneSurvey::shortfall() const {
    double needed = 0;
    double toughness = 0;
    for (const Threat& threat : threats) {
        toughness += threat.toughness;
        const double walk = std::max(plain(threat.at.x) - front_x - plain(cell_size), 0.0);
        const double hold = front_toughness / static_cast<double>(threats.size());
        needed = std::max(needed, toughness / (walk / threat.speed + hold + 1));
    }
    return needed - firepower;
}

Survey::Survey(const Setup& setup, const View& view) : lanes(setup.field.rows) {
    for (int row = 0; row < setup.field.rows; ++row) lanes[row].row = row;
    const auto each_of = [&](Kind kind, auto visit) {
        for (const Seen& entity : view.entities) {
            const Point at = entity.motion.position_at(view.now(), setup.field);
            const int row = cell_at(at).row;
            if (setup.type_of(entity).kind != kind || row < 0 || row >= setup.field.rows) continue;
            const Vitals vitals = entity.vitals.at(view.now());
            visit(setup.type_of(entity), lanes[row], at,
                  plain(vitals.health) + plain(vitals.armour));
        }
    };
    each_of(Kind::goblin, [](const UnitType& type, LaneSurvey& lane, Point at, double toughness) {
        lane.threats.push_back({at, toughness, plain(type.speed)});
    });
    for (LaneSurvey& lane : lanes) {
        std::ranges::stable_sort(lane.threats, {}, [](const auto& threat) { return threat.at.x; });
    }
    each_of(Kind::defender,
            [&](const UnitType& type, LaneSurvey& lane, Point at, double toughness) {
                producers += income_of(type) > 0 ? 1 : 0;
                blast_pending = blast_pending || type.ability<ExplodeSpec>() != nullptr;
                if (!lane.threats.empty() && at.x > lane.threats.front().at.x) return;
                lane.firepower += firepower_of(type);
                if (plain(at.x) < lane.front_x) return;
                lane.front_x = plain(at.x);
                lane.front_toughness = toughness;
            });
}

}  // namespace lanekeep
