#pragma once

#include <fstream>

#include "client/player/player.hpp"
#include "client/replay/replay_format.hpp"
#include "shared/support/files.hpp"

namespace lanekeep {

/// Writes each match that a player hears of to a file of its own, as it goes, so that a crash
/// loses only the last few seconds. A match that never leaves its lobby gets no file.
class Recorder final : public PlayerListener {
public:
    /// `next_file` is asked once for each match.
    explicit Recorder(std::function<FilePath()> next_file) : next_file_(std::move(next_file)) {}
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    ~Recorder() override { flush(); }

    void on_keyframe(const Keyframe& keyframe) override;
    void on_step(const Step& step) override;
    void on_notice(const Notice& notice) override;

    /// Writes all that has been heard.
    void flush();
    /// Of the latest match, once it is whole and closed.
    [[nodiscard]] std::optional<FilePath> finished_file() const;
    /// Why the latest match could not be written; empty if nothing is wrong.
    [[nodiscard]] const std::string& problem() const { return problem_; }

private:
    struct Take {
        std::uint32_t match = 0;
        Phase phase = Phase::lobby;
        Tick tick = 0;
        bool has_report = false;
        bool has_transcript = false;
        bool open = false;  ///< More is wanted.
        Bytes unwritten;
        StepRun run;
        std::size_t written = 0;
        FilePath file;
        std::ofstream stream;
    };

    void add(const ReplayBlock& block);
    void end_run();
    void write();

    std::function<FilePath()> next_file_;
    Take take_;
    bool has_begun_ = false;
    std::string problem_;
};

}  // namespace lanekeep
