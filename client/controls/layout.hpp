#pragma once

#include <algorithm>

#include "client/controls/geometry.hpp"
#include "shared/content/field.hpp"

namespace lanekeep {

constexpr Box lawn_box{200, 144, 972, 520};
constexpr Box tray_box{190, 0, 794, 112};
constexpr Box purse_box{202, 6, 88, 94};
constexpr Box pitchfork_box{910, 12, 62, 82};
constexpr Vec purse_coin{246, 36};

[[nodiscard]] constexpr Box card_box(std::size_t index) {
    return {300 + 76 * static_cast<float>(index), 6, 70, 94};
}

constexpr Box partner_purse_box{1172, 9, 94, 30};

[[nodiscard]] constexpr Box partner_card_box(std::size_t index) {
    return {1004 + 33 * static_cast<float>(index), 50, 29, 38};
}

/// Fits a field of any size onto the lawn.
class FieldLayout {
public:
    explicit FieldLayout(const Field& field)
        : cell_{std::min(lawn_box.w / field.columns, 135.0f),
                std::min(lawn_box.h / field.rows, 130.0f)},
          box_{lawn_box.x, lawn_box.centre().y - cell_.y * field.rows / 2, cell_.x * field.columns,
               cell_.y * field.rows} {}

    [[nodiscard]] const Box& box() const { return box_; }

    /// Narrow cells let their sprites overlap a little, rather than shrink them to match.
    [[nodiscard]] float mark_scale() const { return std::min({cell_.x / 90, cell_.y / 104, 1.2f}); }
    [[nodiscard]] float sprite_scale() const { return 0.83f * mark_scale(); }

    [[nodiscard]] Vec to_screen(Point point) const {
        return {box_.x + cell_.x * point.x / cell_size, box_.y + cell_.y * point.y / cell_size};
    }

    [[nodiscard]] Point to_world(Vec point) const {
        return {static_cast<Distance>(std::floor((point.x - box_.x) / cell_.x * cell_size)),
                static_cast<Distance>(std::floor((point.y - box_.y) / cell_.y * cell_size))};
    }

    /// Where the feet of something centred on `point` touch the ground.
    [[nodiscard]] Vec feet(Point point) const {
        return to_screen(point) + Vec{0, 45 * sprite_scale()};
    }

    [[nodiscard]] Box cell_box(Cell cell) const {
        return Box::around(to_screen(centre_of(cell)), cell_.x, cell_.y);
    }

private:
    Vec cell_;
    Box box_;
};

}  // namespace lanekeep
