#include "client/bot/swarm/figures.hpp"

#include <fmt/format.h>

#include <cmath>

#include "client/bot/pipe/json_line.hpp"

namespace lanekeep {
namespace {

constexpr std::array<std::pair<std::string_view, double>, 4> percentiles{
    {{"p50", 0.5}, {"p90", 0.9}, {"p99", 0.99}, {"max", 1}}};

JsonLine::Real rounded(double number) { return {std::llround(number * thousand)}; }

}  // namespace

void Latencies::add(Elapsed sample) {
    ++counts_[std::min<std::size_t>(sample / bucket, counts_.size() - 1)];
    ++total_;
    longest_ = std::max(longest_, sample);
}

double Latencies::percentile(double share) const {
    const auto wanted = static_cast<std::uint64_t>(std::ceil(share * static_cast<double>(total_)));
    std::uint64_t seen = 0;
    std::size_t used = 0;
    while (seen < wanted) seen += counts_[used++];
    const Elapsed bound =
        used == counts_.size() ? longest_ : std::min<Elapsed>(used * bucket, longest_);
    return in_seconds(bound) * thousand;
}

std::string SwarmFigures::complaint() const {
    std::vector<std::string> parts;
    if (seated < wanted)
        parts.push_back(fmt::format("Only {} of {} matches were seated.", seated, wanted));
    if (disconnects > 0) parts.push_back(fmt::format("Connections dropped: {}.", disconnects));
    if (mismatches > 0) parts.push_back(fmt::format("Replicas out of step: {}.", mismatches));
    for (const auto& [why, count] : failures) {
        parts.push_back(
            fmt::format("{} gave up with {}: {}", count, name_of(why), explanation_of(why)));
    }
    // A server does not even answer an address that is far beyond its limit.
    if (failures.contains(Goodbye::too_many_connections) ||
        (seated > 0 && failures.contains(Goodbye::unreachable))) {
        parts.push_back(fmt::format("Start the server with --max-per-address {}.", 2 * wanted));
    }
    return fmt::to_string(fmt::join(parts, " "));
}

std::string SwarmFigures::progress() const {
    return fmt::format("{:.0f} s: {} of {} matches, {} commands, p99 {:.1f} ms, {} dropped",
                       in_seconds(elapsed), matches, wanted, commands, latency.percentile(0.99),
                       disconnects);
}

std::string SwarmFigures::table() const {
    const double seconds = std::max(in_seconds(elapsed), 0.001);
    std::string text;
    const auto row = [&](std::string_view name, const std::string& value) {
        text += fmt::format("{:13}{}\n", name, value);
    };
    const auto traffic = [&](std::uint64_t bytes, std::uint64_t datagrams) {
        return fmt::format("{} bytes in {} datagrams, {:.0f} B/s a bot", bytes, datagrams,
                           static_cast<double>(bytes) / seconds / (2 * wanted));
    };
    row("Matches",
        fmt::format("{} playing at the end; {} won and {} lost before", matches, won, lost));
    row("Seated", seated_after ? fmt::format("all in {:.2f} s", in_seconds(*seated_after))
                               : fmt::format("{} of {}", seated, wanted));
    row("Commands", fmt::format("{}, of which {} refused", commands, refused));
    std::vector<std::string> delays;
    delays.reserve(percentiles.size());
    for (const auto& [name, share] : percentiles)
        delays.push_back(fmt::format("{} {:.1f} ms", name, latency.percentile(share)));
    row("Latency", fmt::to_string(fmt::join(delays, ", ")));
    row("Received", traffic(wire.received_bytes, wire.received_datagrams));
    row("Sent", traffic(wire.sent_bytes, wire.sent_datagrams));
    row("Disconnects", std::to_string(disconnects));
    row("Mismatches", std::to_string(mismatches));
    row("Own load",
        fmt::format("{:.0f}% of a core over {:.1f} s", 100 * cpu_seconds / seconds, seconds));
    return text;
}

std::string SwarmFigures::json() const {
    JsonLine line;
    line.add("ok", ok());
    const std::string_view trouble = seated < wanted ? "not_seated" : "unsteady";
    if (!ok())
        line.add("why", failures.empty() ? trouble : name_of(failures.begin()->first))
            .add("message", complaint());
    line.add("matches", matches).add("seated", seated).add("won", won).add("lost", lost);
    if (seated_after) {
        line.add("seatedSeconds", rounded(in_seconds(*seated_after)));
    } else {
        line.add("seatedSeconds", std::nullopt);
    }
    line.add("seconds", rounded(in_seconds(elapsed))).add("cpuSeconds", rounded(cpu_seconds));
    line.add("commands", commands).add("refused", refused);
    line.object("latencyMs", [&] {
        for (const auto& [name, share] : percentiles)
            line.add(name, rounded(latency.percentile(share)));
    });
    line.add("bytesReceived", wire.received_bytes).add("bytesSent", wire.sent_bytes);
    line.add("datagramsReceived", wire.received_datagrams)
        .add("datagramsSent", wire.sent_datagrams);
    line.add("disconnects", disconnects).add("mismatches", mismatches);
    return line.finish();
}

}  // namespace lanekeep
