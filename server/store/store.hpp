#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "server/store/storage.hpp"
#include "shared/support/clock.hpp"
#include "shared/support/files.hpp"

namespace lanekeep {

class Database;

/// The database in a state folder, written by a thread of its own. Whatever gathers during one
/// commit goes into the next, so the disk sets the size of a batch and never the pace of a tick.
class Store final : public Storage {
public:
    static constexpr const char* file_name = "lanekeep.db";

    /// A commit that takes longer counts as failing, before players would take the wait for a drop.
    static constexpr Elapsed longest_commit = 2s;

    /// Throws if the database cannot be used.
    explicit Store(const FilePath& folder);
    /// Commits what is left, if it can.
    ~Store() override;

    [[nodiscard]] Stored load() override;
    Serial write(Write write, Haste haste) override;
    [[nodiscard]] Serial committed() const override { return committed_; }
    [[nodiscard]] bool failing() const override;

    /// A whole copy, in a new file. Throws if it cannot be made. Any thread may ask.
    void back_up(const FilePath& file);

private:
    void run(const std::stop_token& stop);
    void commit(std::vector<Write>& batch, Serial last);

    std::mutex database_mutex_;
    std::unique_ptr<Database> database_;
    std::mutex queue_mutex_;
    std::condition_variable_any wake_;
    std::vector<Write> queue_;
    Serial issued_ = 0;
    bool awaited_ = false;
    std::atomic<Serial> committed_;
    std::atomic<bool> failed_;
    std::atomic<Instant> commit_due_{Instant::max()};
    std::jthread thread_;
};

}  // namespace lanekeep
