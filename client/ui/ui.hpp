#pragma once

#include <string>

#include "client/graphics/painter.hpp"
#include "client/ui/input.hpp"

namespace lanekeep {

struct TextBox {
    std::string text;
    std::size_t max_characters = 200;
    bool secret = false;
};

/// Immediate-mode widgets: each call draws one and says whether it was used.
class Ui {
public:
    explicit Ui(Painter& with) : painter(with) {}

    Painter& painter;
    Input input;
    bool wants_hand_cursor = false;  ///< Set anew on each pass, as is the next.
    bool wants_text = false;

    void begin(Input next);

    /// Whether the pointer went down and up on `box`.
    bool clicked(Box box);
    bool button(Box box, std::string_view label, Colour colour = colours::gold);
    /// Takes typing and pasting while `focused`. Returns whether it was clicked.
    bool text_box(Box box, TextBox& state, bool focused, std::string_view hint);

    /// A rounded slab with an ink edge and a darker lip.
    void panel(Box box, Colour colour, float radius = 12);
    /// Dims the screen, and puts up the paper board under a ribbon. Returns the paper's box.
    Box dialog(std::string_view title);
    void ribbon(Vec centre, float scale, std::string_view title);
    /// Wrapped ink text across `paper`, from `y` down. Returns its height.
    float prose(Box paper, float y, std::string_view text, Colour colour = colours::brown);

    static void copy_to_clipboard(const std::string& text);

private:
    void edit(TextBox& state) const;

    std::optional<Vec> pressed_at_;
};

}  // namespace lanekeep
