#include "shared/content/faults.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "shared/support/text.hpp"

namespace lanekeep {

void Faults::add(Fault fault) {
    ++total_;
    if (!full()) listed_.push_back(std::move(fault));
}

void Faults::throw_if_any() {
    if (total_ == 0) return;
    std::ranges::stable_sort(listed_, {},
                             [](const Fault& fault) { return std::tie(fault.file, fault.line); });
    std::string listing;
    for (const Fault& fault : listed_) {
        if (!listing.empty()) listing += '\n';
        listing += printable(fmt::format("{}:{}: {}", fault.file, fault.line, fault.message), 2000);
    }
    if (total_ > listed_.size()) listing += fmt::format("\nand {} more", total_ - listed_.size());
    throw PackError(fmt::format("the pack has {} fault{}", total_, total_ == 1 ? "" : "s"),
                    listing);
}

}  // namespace lanekeep
