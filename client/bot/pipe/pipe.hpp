#pragma once

#include <iosfwd>

#include "client/bot/pipe/director.hpp"

namespace lanekeep {

/// Lets a script play by lines of JSON. docs/bots.md has every request.
class Pipe {
public:
    static constexpr std::size_t max_clients = 1000;  ///< Ever, left ones included.
    static constexpr std::size_t max_connected = 256;

    explicit Pipe(Party& party) : party_(party) {}

    /// Throws Disconnected only when the last connection has been lost, and not by choice.
    [[nodiscard]] std::string answer(std::string_view line);
    /// Answers each line of `in` on `out`, until either ends.
    void run(std::istream& in, std::ostream& out);

    [[nodiscard]] static std::span<const std::string_view> verbs();

private:
    struct Verb {
        std::string_view name;
        std::string (*answer)(Pipe&, const Asking&);
    };

    [[nodiscard]] static std::span<const Verb> other_verbs();
    [[nodiscard]] Chair& chair_for(const Request& request);
    [[nodiscard]] std::size_t connected();

    [[nodiscard]] std::string command(std::size_t verb, const Asking& asking) const;
    [[nodiscard]] std::string wait(const Asking& asking) const;
    [[nodiscard]] std::string join(const Asking& asking, Join::Role role);

    Party& party_;
    Director director_{party_};
};

}  // namespace lanekeep
