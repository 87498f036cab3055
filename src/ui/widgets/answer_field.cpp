#include "ui/widgets/answer_field.hpp"

#include <algorithm>
#include <charconv>

namespace towline {
namespace {

constexpr double kStepperHeight = 28;

/// Returns each power of a hundred that the question's range needs.
std::vector<int> steps_for(const Question& question) {
  std::vector<int> steps{1, 100, 10'000, 1'000'000};
  std::erase_if(steps, [&](int step) { return step > 1 && step > 1.0 * question.most - question.least; });
  return steps;
}

}  // namespace

double AnswerField::height_for(const Question& question) {
  return kButtonHeight + 6 +
         (kStepperHeight + 4) * (question.wants_number ? static_cast<double>(steps_for(question).size()) : 2);
}

bool AnswerField::draw(Gui& gui, Rect area, const Question& question) {
  const bool entered = gui.text_field("answer", area.cut_top(kButtonHeight, 6), typed_, verbatim(question.suggestion));
  question.wants_number ? draw_number_steps(gui, area, question) : draw_letter_steps(gui, area);
  return entered && device_in_use() != Device::kGamepad;
}

void AnswerField::draw_number_steps(Gui& gui, Rect area, const Question& question) {
  for (const int step : steps_for(question)) {
    const int way =
        gui.stepper("step/" + std::to_string(step), area.cut_top(kStepperHeight, 4), tr("By {}", number_text(step)));
    if (way == 0) continue;
    const std::string text = answer(question);
    int number = question.least;
    std::from_chars(text.data(), text.data() + text.size(), number);
    typed_ = std::to_string(
        std::clamp<std::int64_t>(std::int64_t{number} + std::int64_t{way} * step, question.least, question.most));
  }
}

void AnswerField::draw_letter_steps(Gui& gui, Rect area) {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz 0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-'.";
  const int way =
      gui.stepper("letter", area.cut_top(kStepperHeight, 4), verbatim(std::string{'"', kLetters[letter_], '"'}));
  letter_ = (letter_ + kLetters.size() + static_cast<std::size_t>(way)) % kLetters.size();
  area = area.cut_top(kStepperHeight);
  if (gui.button("add", area.cut_left(area.size.x / 2, 4), tr("Add this letter")) && typed_.size() < kMaxNameLength)
    typed_ += kLetters[letter_];
  if (gui.button("rub out", area, tr("Start again"))) typed_.clear();
}

}  // namespace towline
