#pragma once

// The pieces of the report, as HTML and inline SVG.

#include <span>
#include <string>
#include <vector>

namespace lanekeep {

/// One of a few colours that can be told apart with any common colour blindness.
[[nodiscard]] std::string_view series_colour(std::size_t index);

/// A table cell with a bar behind its label. `share` is from 0 to 1.
[[nodiscard]] std::string bar_cell(double share, std::string_view label, std::string_view colour);

struct Curve {
    std::string label;
    std::vector<double> values;
};

/// `seconds_apart` is the time between two values of a curve.
[[nodiscard]] std::string line_chart(std::string_view title, std::span<const Curve> curves,
                                     double seconds_apart);

/// A whole SVG file: a strip of bars for each curve, whose values are shares, one for each label.
[[nodiscard]] std::string bar_strips(std::string_view title, std::span<const std::string> labels,
                                     std::span<const Curve> curves);

/// Rows of equal length. The first column is the castle, and is shaded on its own scale.
[[nodiscard]] std::string heat_map(std::string_view title,
                                   const std::vector<std::vector<double>>& rows);

}  // namespace lanekeep
