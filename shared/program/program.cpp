#include "shared/program/program.hpp"

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <thread>

#include "shared/program/help.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <poll.h>
#include <unistd.h>
#endif

namespace lanekeep {
namespace {

std::atomic<bool> stop_flag;
std::atomic<int> deferred_signal;

void set_up_streams() {
#ifdef _WIN32
    for (std::FILE* stream : {stdout, stderr}) {
        // A window starts with no console, and fmt throws if it cannot write.
        if (_fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) > 0) continue;
        AttachConsole(ATTACH_PARENT_PROCESS);
        std::freopen(GetConsoleCP() != 0 ? "CONOUT$" : "NUL", "w", stream);
    }
    for (std::FILE* stream : {stdin, stdout}) _setmode(_fileno(stream), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
#endif
}

}  // namespace

int run_program(const char* name, const char* summary, int argc, char** argv,
                const std::function<void(CLI::App&)>& declare,
                const std::function<int()>& run) noexcept {
    try {
        set_up_streams();
        spdlog::set_default_logger(spdlog::stderr_color_mt(name));
        spdlog::set_pattern("%Y-%m-%d %H:%M:%S %^%l%$: %v");
        CLI::App app(summary, name);
        word_help_plainly(app);
        app.set_version_flag("--version", std::string(name) + " " LANEKEEP_VERSION);
        declare(app);
        try {
            app.parse(argc, argv);
            return run();
        } catch (const CLI::ParseError& error) {
            return app.exit(error) == 0 ? 0 : 2;
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s: %s\n", name, error.what());
        return 1;
    }
}

CLI::Validator at_most_bytes(std::size_t limit) {
    return {[limit](const std::string& value) {
                return value.size() <= limit ? "" : fmt::format("longer than {} bytes", limit);
            },
            ""};
}

void catch_stop_signals() {
    const auto stop = [](int) { stop_flag = true; };
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, stop);
#ifndef _WIN32
    // Under nohup it stays ignored.
    if (std::signal(SIGHUP, stop) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
#endif
}

DeferredStop::DeferredStop() {
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, [](int caught) {
            deferred_signal = caught;
            stop_flag = true;
            close(0);  // An interrupted read starts again, and now fails.
        });
    }
}

DeferredStop::~DeferredStop() {
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, SIG_DFL);
    if (deferred_signal != 0) std::raise(deferred_signal);
}

bool stop_requested() { return stop_flag; }

#ifdef _WIN32
void survive_broken_pipes() {}

bool output_is_broken() { return false; }
#else
void survive_broken_pipes() { std::signal(SIGPIPE, SIG_IGN); }

bool output_is_broken() {
    pollfd output{.fd = STDOUT_FILENO};
    return poll(&output, 1, 0) > 0;
}
#endif

void stop_at_end_of_input() {
    // Not through a stream, whose lock this thread would still hold when the program exits.
    std::thread([] {
        for (char ignored = 0; read(0, &ignored, 1) > 0;) {
        }
        stop_flag = true;
    }).detach();
}

}  // namespace lanekeep
