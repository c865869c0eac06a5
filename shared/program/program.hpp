#pragma once

#include <CLI/CLI.hpp>

#include <functional>

namespace lanekeep {

/// What every program does alike: --help, --version, logs on standard error, and exit status 0
/// for success, 1 for failure (an exception, printed plainly) and 2 for wrong usage.
/// `declare` adds the options; `run` is called once they are parsed.
int run_program(const char* name, const char* summary, int argc, char** argv,
                const std::function<void(CLI::App&)>& declare,
                const std::function<int()>& run) noexcept;

/// Checks an option's length without echoing it, as it may be a secret.
[[nodiscard]] CLI::Validator at_most_bytes(std::size_t limit);

/// From now on SIGINT, SIGTERM and SIGHUP only set the flag that `stop_requested` reads.
void catch_stop_signals();
[[nodiscard]] bool stop_requested();

/// From now on, writing to a pipe that nobody reads fails rather than ending the program.
void survive_broken_pipes();
/// Whether whoever read standard output has gone.
[[nodiscard]] bool output_is_broken();
/// From now on, the end of standard input counts as a request to stop.
void stop_at_end_of_input();

/// While it lives, SIGINT and SIGTERM request a stop and end standard input. The program dies of
/// the signal when it goes.
class DeferredStop {
public:
    DeferredStop();
    DeferredStop(const DeferredStop&) = delete;
    DeferredStop& operator=(const DeferredStop&) = delete;
    ~DeferredStop();
};

}  // namespace lanekeep
