#include "client/screens/inbox.hpp"

namespace lanekeep {

void Inbox::hand_over(Player& player, std::vector<News>& news) {
    news.clear();
    if (parts_ > most_parts) player.give_up(Goodbye::bad_message);
    if (player.contact() != Contact::seated) return;
    news.swap(news_);
    parts_ = 0;
}

void Inbox::on_keyframe(const Keyframe& keyframe) {
    post(keyframe, keyframe.view.entities.size() + 30 * keyframe.setup->catalog->size());
    also_.on_keyframe(keyframe);
}

void Inbox::on_step(const Step& step) {
    post(step, step.changes.size() + step.encoded.size() / 100);
    also_.on_step(step);
}

void Inbox::on_answer(const Answer& answer) {
    post(answer, 0);
    also_.on_answer(answer);
}

void Inbox::on_notice(const Notice& notice) {
    const bool is_parcel = std::holds_alternative<Menu>(notice) ||
                           std::holds_alternative<Report>(notice) ||
                           std::holds_alternative<Transcript>(notice);
    post(notice, is_parcel ? max_parcel_bytes / 500 : 0);
    also_.on_notice(notice);
}

}  // namespace lanekeep
