#include "server/store/store.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <fstream>

#include "server/store/database.hpp"

namespace lanekeep {
namespace {

constexpr Elapsed gathering_time = 500ms;
/// A commit costs much the same whatever it holds, so a busy server makes fewer and larger ones.
constexpr Elapsed between_commits = 4ms;
constexpr Elapsed between_retries = 1s;

FilePath database_in(const FilePath& folder) {
    // SQLite gives its journal the permissions of the file.
    FilePath file = folder / Store::file_name;
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
        make_private_folder(folder);
        std::ofstream(file, std::ios::app).close();
        std::filesystem::permissions(
            file, std::filesystem::perms::owner_read | std::filesystem::perms::owner_write,
            ignored);
    }
    return file;
}

/// Drops what later writes replace, so that a long failure holds about one checkpoint a room.
void compact(std::vector<Write>& writes) {
    std::set<std::string> replaced_rooms;
    std::set<std::size_t> replaced_tables;
    std::vector<Write> kept;
    std::ranges::reverse(writes);
    for (Write& write : writes) {
        const auto is_needed = [&](const auto& one) {
            if constexpr (requires { one.code; }) {
                return std::holds_alternative<LogEntry>(write)
                           ? !replaced_rooms.contains(one.code)
                           : replaced_rooms.insert(one.code).second;
            } else {
                return replaced_tables.insert(write.index()).second;
            }
        };
        if (std::visit(is_needed, write)) kept.push_back(std::move(write));
    }
    writes.assign(std::make_move_iterator(kept.rbegin()), std::make_move_iterator(kept.rend()));
}

}  // namespace

Store::Store(const FilePath& folder)
    : database_(std::make_unique<Database>(database_in(folder))),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

Store::~Store() = default;

Stored Store::load() {
    const std::scoped_lock lock(database_mutex_);
    return database_->load();
}

Serial Store::write(Write write, Haste haste) {
    const std::scoped_lock lock(queue_mutex_);
    if (queue_.empty() || (haste == Haste::awaited && !awaited_)) wake_.notify_one();
    awaited_ = awaited_ || haste == Haste::awaited;
    queue_.push_back(std::move(write));
    return ++issued_;
}

bool Store::failing() const { return failed_ || Clock::now() > commit_due_.load(); }

void Store::back_up(const FilePath& file) {
    const std::scoped_lock lock(database_mutex_);
    database_->copy_to(file);
}

void Store::run(const std::stop_token& stop) {
    std::vector<Write> batch;  // Holds on to what has failed.
    for (bool last_round = false; !last_round;) {
        std::unique_lock lock(queue_mutex_);
        if (batch.empty()) {
            wake_.wait(lock, stop, [this] { return !queue_.empty(); });
            wake_.wait_for(lock, stop, gathering_time, [this] { return awaited_; });
        } else {
            wake_.wait_for(lock, stop, between_retries, [] { return false; });
        }
        last_round = stop.stop_requested();
        std::ranges::move(queue_, std::back_inserter(batch));
        queue_.clear();
        awaited_ = false;
        const Serial last = issued_;
        lock.unlock();
        const Instant began = Clock::now();
        const bool busy = batch.size() > 2;
        if (!batch.empty()) commit(batch, last);
        if (busy) std::this_thread::sleep_until(began + between_commits);
    }
}

void Store::commit(std::vector<Write>& batch, Serial last) {
    commit_due_ = Clock::now() + longest_commit;
    if (failed_) compact(batch);
    try {
        const std::scoped_lock lock(database_mutex_);
        database_->commit(batch);
        batch.clear();
        committed_ = last;
        if (failed_.exchange(false)) spdlog::info("saving works again, and has caught up");
        if (failing())
            spdlog::warn(
                "saving had stopped, as the disk took seconds to answer; it has caught up");
    } catch (const SqliteError& error) {
        if (!failed_.exchange(true))
            spdlog::error(
                "saving has stopped ({}); play goes on, and it is tried again each second",
                error.what());
    }
    commit_due_ = Instant::max();
}

}  // namespace lanekeep
