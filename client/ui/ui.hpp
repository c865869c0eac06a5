#pragma once

#include <string>

#include "client/audio/soundscape.hpp"
#include "client/graphics/painter.hpp"
#include "client/ui/input.hpp"

namespace lanekeep {

struct TextBox {
    std::string text;
    std::size_t max_characters = 200;
    bool secret = false;
    std::size_t max_bytes = std::string::npos;
};

/// Immediate-mode widgets: each call draws one and says whether it was used.
class Ui {
public:
    explicit Ui(Painter& with) : painter(with) {}

    Painter& painter;
    Soundscape sounds;
    Input input;
    bool wants_hand_cursor = false;  ///< Set anew on each pass.

    Keys keys;
    /// What the screen has a use of its own for. Set anew on each pass, and heeded in the next.
    struct Claims {
        bool letters = false;
        bool enter = false;
        bool directions = false;
        bool every_key = false;
    } claims;

    void begin(Input next);
    /// After the screen has run: shows the pointer, if keys or a controller are moving it.
    void end();
    /// Keys and controllers can move the pointer to `box`. Whatever can be clicked is offered.
    void offer(Box box) { targets_.push_back(box); }
    /// What has been offered so far lies under something else.
    void cover() { targets_.clear(); }
    /// Where a steered pointer starts, or goes when its target is no longer there.
    void suggest(Box box) { suggested_ = box.centre(); }
    [[nodiscard]] bool is_steered() const { return steered_.has_value(); }
    /// Its key or, while a controller is in use, its button; empty if it has none.
    [[nodiscard]] std::string name_of(Control control) const;

    /// Controls have appeared by themselves, so for a moment a click is not meant for them.
    void ignore_stray_clicks();

    /// Whether the pointer went down and up on `box`.
    bool clicked(Box box);
    bool button(Box box, std::string_view label, Colour colour = colours::gold);
    /// Takes typing and pasting while `focused`. Returns whether it was clicked.
    bool text_box(Box box, TextBox& state, bool focused, std::string_view hint);

    /// A rounded slab with an ink edge and a darker lip.
    void panel(Box box, Colour colour, float radius = 12);
    /// Paper in a wooden frame, under a red tab. Returns the paper's box.
    Box board(Box box, std::string_view title);
    /// A tick box with a label. Returns whether it was clicked.
    bool toggle(Box box, std::string_view label, bool on, Colour text = colours::brown);
    /// Arrows at both sides of `box` turn `page`, if the items need more than one. Returns the
    /// index of the first item to show, and how many.
    std::pair<std::size_t, std::size_t> pager(Box box, std::size_t& page, std::size_t items,
                                              std::size_t per_page);
    /// Dims the screen, and puts up the paper board under a ribbon. Returns the paper's box.
    Box dialog(std::string_view title);
    void ribbon(Vec centre, float scale, std::string_view title);
    /// Wrapped ink text across `paper`, from `y` down. Returns its height.
    float prose(Box paper, float y, std::string_view text, Colour colour = colours::brown);

    static void copy_to_clipboard(const std::string& text);
    [[nodiscard]] static std::string clipboard();

private:
    void edit(TextBox& state) const;

    void follow_controls();

    std::vector<Box> targets_;
    std::optional<Vec> suggested_;
    std::optional<Vec> steered_;
    bool on_gamepad_ = false;
    std::optional<Vec> pressed_at_;
    double surprised_at_ = long_ago;
};

}  // namespace lanekeep
