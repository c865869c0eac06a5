#pragma once

#include <cstddef>
#include <variant>

namespace lanekeep {

/// Joins lambdas into one visitor for std::visit.
template <class... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <class... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

/// A variant that holds the default value of its alternative at `index`, or of its last.
template <class Variant, std::size_t Index = 0>
[[nodiscard]] Variant variant_at(std::size_t index) {
    if constexpr (Index + 1 < std::variant_size_v<Variant>) {
        if (index != Index) return variant_at<Variant, Index + 1>(index);
    }
    return Variant(std::in_place_index<Index>);
}

}  // namespace lanekeep
