#pragma once

#include <string>

#include "content/defs/talk.hpp"
#include "ui/widgets/gui.hpp"

namespace towline {

/// Takes a typed answer. Under the text field are steppers, with which a gamepad can give any number or spell a word.
class AnswerField {
 public:
  static double height_for(const Question& question);

  /// Returns true if Enter is pressed in the field.
  bool draw(Gui& gui, Rect area, const Question& question);

  [[nodiscard]] std::string answer(const Question& question) const {
    return typed_.empty() ? question.suggestion : typed_;
  }

 private:
  void draw_number_steps(Gui& gui, Rect area, const Question& question);
  void draw_letter_steps(Gui& gui, Rect area);

  std::string typed_;
  std::size_t letter_ = 0;
};

}  // namespace towline
