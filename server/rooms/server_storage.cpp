// What a server keeps, and how it takes it up again.

#include <spdlog/spdlog.h>

#include "server/rooms/records.hpp"
#include "server/rooms/server.hpp"

namespace lanekeep {

Serial Server::store(Write write, Storage::Haste haste) {
    if (settings_.storage != nullptr)
        last_write_ = settings_.storage->write(std::move(write), haste);
    return last_write_;
}

void Server::save(Room& room) {
    auto unsaved = settings_.storage != nullptr ? room.take_unsaved() : std::nullopt;
    if (!unsaved) return;
    auto& [write, haste] = *unsaved;
    if (std::holds_alternative<Checkpoint>(write) && note_record(records_, room))
        store(records_, Storage::Haste::can_wait);
    const Serial serial = store(std::move(write), haste);
    if (haste == Storage::Haste::awaited) room.booking.awaited = serial;
}

void Server::restore(Instant now) {
    now_ = now;
    Stored stored = settings_.storage->load();
    bans_ = std::move(stored.bans);
    records_ = std::move(stored.records);
    StoredPack own = offer_->stored();
    offer_->digest = own.digest;
    std::map<std::string, std::shared_ptr<const Offer>> offers{{own.digest, offer_}};
    store(std::move(own), Storage::Haste::can_wait);

    for (const auto& [code, room] : stored.rooms) {
        try {
            const std::string& digest = room.checkpoint.pack;
            auto& offer = offers[digest];
            if (!offer)
                offer = std::make_shared<const Offer>(StoredPack{digest, stored.packs[digest]});
            save(book(std::make_unique<Room>(room, offer, connections_, now)));
        } catch (const std::exception& error) {
            ++figures_.rooms_failed;
            spdlog::error("a stored room cannot be read, and is left in the database: {}",
                          error.what());
        }
    }
    if (!rooms_.empty())
        spdlog::info("rooms that are back, paused until their players return: {}", rooms_.size());
}

void Server::stop(Goodbye why) {
    stopped_ = why;
    for (const auto& [due, room] : schedule_) {
        if (room->abandoned()) continue;
        connections_.gather();
        if (why == Goodbye::restarting)
            room->say("The server is stopping. Your match is saved, and goes on when it is back.");
        room->close(why);
        if (settings_.storage != nullptr) {
            note_record(records_, *room);
            store(room->checkpoint(), Storage::Haste::can_wait);
        }
        connections_.settle(last_write_);
    }
    store(records_, Storage::Haste::awaited);
    schedule_.clear();
    rooms_.clear();
    rooms_made_by_.clear();
}

}  // namespace lanekeep
