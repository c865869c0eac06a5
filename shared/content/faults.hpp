#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace lanekeep {

struct Fault {
    std::string file;
    int line = 1;
    std::string message;
};

/// A pack was refused. `what()` is a count, then one `file:line: message` a line.
class PackError : public std::runtime_error {
public:
    PackError(const std::string& summary, const std::string& listing)
        : std::runtime_error(summary + ":\n" + listing), listing_at_(summary.size() + 2) {}

    [[nodiscard]] const char* listing() const { return what() + listing_at_; }

private:
    std::size_t listing_at_;
};

/// Collects everything that is wrong with a pack, so that its author sees it all at once.
class Faults {
public:
    static constexpr std::size_t max_listed = 1000;

    void add(Fault fault);
    /// Further faults are only counted, so they need no careful wording.
    [[nodiscard]] bool full() const { return listed_.size() == max_listed; }
    [[nodiscard]] std::size_t count() const { return total_; }
    void throw_if_any();

private:
    std::vector<Fault> listed_;
    std::size_t total_ = 0;
};

}  // namespace lanekeep
