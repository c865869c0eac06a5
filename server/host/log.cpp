#include "server/host/log.hpp"

#include <fmt/chrono.h>
#include <spdlog/formatter.h>
#include <spdlog/spdlog.h>

#include "shared/support/json.hpp"

namespace lanekeep {
namespace {

class JsonLines final : public spdlog::formatter {
    void format(const spdlog::details::log_msg& message, spdlog::memory_buf_t& line) override {
        Json::Value record;
        record["time"] = fmt::format("{:%FT%T}Z", fmt::gmtime(message.time));
        record["level"] = fmt::to_string(spdlog::level::to_string_view(message.level));
        record["message"] = fmt::to_string(message.payload);
        line.append(compact_json(record) + '\n');
    }

    [[nodiscard]] std::unique_ptr<formatter> clone() const override {
        return std::make_unique<JsonLines>();
    }
};

}  // namespace

void set_up_log(const HostOptions& options) {
    spdlog::set_level(spdlog::level::from_str(options.log_level));
    if (options.log_format == "json") spdlog::set_formatter(std::make_unique<JsonLines>());
}

}  // namespace lanekeep
