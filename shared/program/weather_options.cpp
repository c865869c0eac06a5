#include "shared/program/weather_options.hpp"

#include <fmt/core.h>

#include <charconv>

namespace lanekeep {
namespace {

/// The number may be followed by its unit.
void add_amount(CLI::App& app, const std::string& name, const std::string& unit, int most,
                const char* help, const std::function<void(int)>& set) {
    const auto read = [=](const std::string& text) {
        int amount = -1;
        const char* end = std::from_chars(text.data(), text.data() + text.size(), amount).ptr;
        if (amount < 0 || amount > most || (*end != '\0' && CLI::detail::trim_copy(end) != unit)) {
            throw CLI::ValidationError(
                name, fmt::format("must be a whole number from 0 to {} ({})", most, unit));
        }
        set(amount);
    };
    app.add_option_function<std::string>(name, read, help)
        ->type_name(unit == "%" ? "PERCENT" : "MS")
        ->group("A bad network, on purpose");
}

}  // namespace

void declare_weather(CLI::App& app, Weather& weather) {
    add_amount(app, "--loss", "%", 100, "Lose this share of the datagrams, each way",
               [&](int percent) { weather.loss_percent = percent; });
    add_amount(app, "--delay", "ms", 5000, "Delay each datagram, each way",
               [&](int time) { weather.delay = time * 1ms; });
    add_amount(app, "--jitter", "ms", 5000,
               "Delay each by up to this much more, which also reorders them",
               [&](int time) { weather.jitter = time * 1ms; });
}

}  // namespace lanekeep
