#pragma once

#include "client/screens/game.hpp"
#include "shared/net/lan.hpp"

namespace lanekeep {

/// The board beside the join form: recent servers, those on the LAN, or one server's listed rooms.
class ServerList : private PlayerListener {
public:
    explicit ServerList(Game& game);

    /// Asks a server for its rooms. Choosing one enters it by `plan`.
    void browse(SessionPlan plan);
    /// `password` goes to whichever server is chosen.
    void run(Box box, const std::string& password);

private:
    static constexpr std::size_t rows_per_page = 6;

    void on_notice(const Notice& notice) override;

    void show_recent(Box area, const std::string& password);
    void show_lan(Box area, const std::string& password);
    void show_rooms(Box area, OnlinePlayer& browser);
    void choose(Invite invite, const std::string& password, bool lasting_address);
    /// Calls `row(index, box)` for those on the current page.
    void each_row(Box area, std::size_t count, std::string_view if_none, auto row);
    void label(Box row, std::string_view title, std::string_view detail);

    Game& game_;
    Ui& ui_;
    std::vector<std::string> recent_;
    std::optional<LanSearch> lan_;  ///< Nothing is sent until the player opens its tab.
    std::map<PublicKey, bool> known_keys_;
    SessionPlan plan_;
    std::vector<ListedRoom> rooms_;  ///< Under the browser's lock.
    std::unique_ptr<OnlinePlayer> browser_;
    std::size_t page_ = 0;
};

}  // namespace lanekeep
