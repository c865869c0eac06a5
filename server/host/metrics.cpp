#include <fmt/format.h>

#include "server/host/bulletin.hpp"

namespace lanekeep {
namespace {

class Exposition {
public:
    std::string text;

    void begin(std::string_view name, std::string_view type, std::string_view help) {
        name_ = name;
        text += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, type);
    }

    void sample(std::string_view suffix, auto value) {
        text += fmt::format("{}{} {}\n", name_, suffix, value);
    }

    void single(std::string_view name, std::string_view help, auto value) {
        begin(name, name.ends_with("_total") ? "counter" : "gauge", help);
        sample("", value);
    }

    void histogram(std::string_view name, std::string_view help, const Histogram& samples) {
        begin(name, "histogram", help);
        std::uint64_t so_far = 0;
        for (std::size_t index = 0; index < Histogram::bounds.size(); ++index)
            sample(fmt::format("_bucket{{le=\"{}\"}}", in_seconds(Histogram::bounds.at(index))),
                   so_far += samples.counts.at(index));
        sample("_bucket{le=\"+Inf\"}", so_far += samples.counts.back());
        sample("_sum", in_seconds(samples.sum));
        sample("_count", so_far);
    }

private:
    std::string_view name_;
};

}  // namespace

std::string metrics_text(const Bulletin& bulletin) {
    const ServerFigures& figures = bulletin.figures;
    Exposition out;
    out.begin("lanekeep_build_info", "gauge", "The server's version.");
    out.sample("{version=\"" LANEKEEP_VERSION "\"}", 1);
    out.single("lanekeep_saving", "1 while matches are being saved, and 0 while that fails.",
               bulletin.saving ? 1 : 0);
    out.single("lanekeep_draining", "1 while no room is opened.", bulletin.draining ? 1 : 0);
    out.single("lanekeep_uptime_seconds", "Time since the start.", in_seconds(bulletin.uptime));
    out.single("lanekeep_connections", "Players, bots and spectators.", bulletin.connections);
    out.begin("lanekeep_rooms", "gauge", "Rooms, by the phase of their match.");
    for (std::size_t phase = 0; phase < bulletin.rooms.size(); ++phase)
        out.sample(fmt::format("{{phase=\"{}\"}}", name_of(static_cast<Phase>(phase))),
                   bulletin.rooms.at(phase));
    out.single("lanekeep_rooms_opened_total", "Rooms that were made.", figures.rooms_opened);
    out.single("lanekeep_rooms_failed_total",
               "Rooms whose match threw, ran away or could not be restored.", figures.rooms_failed);
    out.single("lanekeep_messages_total", "Messages from clients.", figures.messages);
    out.begin("lanekeep_disconnects_total", "counter",
              "Connections that ended or were refused, by reason.");
    for (std::size_t why = 0; why < figures.goodbyes.size(); ++why)
        out.sample(fmt::format("{{reason=\"{}\"}}", name_of(static_cast<Goodbye>(why))),
                   figures.goodbyes.at(why));
    out.histogram("lanekeep_tick_lateness_seconds",
                  "How long after it was due a room's tick began.", figures.lateness);
    out.histogram("lanekeep_tick_duration_seconds", "How long a room's tick took.", figures.work);
    out.single("process_cpu_seconds_total", "User and system time.", bulletin.cpu_seconds);
    out.single("lanekeep_peak_resident_memory_bytes", "The most memory that the process has held.",
               bulletin.peak_memory_bytes);
    return out.text;
}

}  // namespace lanekeep
