#pragma once

// Whatever a server sends passes these before it is used, so that no later index or sum can go
// out of range, whoever wrote the bytes.

#include "shared/protocol/notices.hpp"

namespace lanekeep {

constexpr Tick last_tick = 1 << 30;

[[nodiscard]] bool is_valid(Point point);
[[nodiscard]] bool is_valid(const Setup& setup);
[[nodiscard]] bool is_valid(const Setup& setup, const Seen& entity);
[[nodiscard]] bool is_valid(const Setup& setup, const Seat& seat);
[[nodiscard]] bool is_valid(const Setup& setup, const Course& course);
[[nodiscard]] bool is_valid(const Setup& setup, const View& view);
[[nodiscard]] bool is_valid(const Notice& notice);
[[nodiscard]] bool is_valid(const ArtBundle& art);

}  // namespace lanekeep
