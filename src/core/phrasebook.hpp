#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace towline {

/// In `english`, "{}" stands for a part that varies. In `translation`, "{}" is the next such part and "{2}" the second.
struct Phrase {
  std::string english;
  std::string translation;
};

/// Empty if the translation asks only for parts that there are.
std::string phrase_fault(const Phrase& phrase);

/// Translates finished English by finding the phrase that it was made from. Only language tables work this way.
class Phrasebook {
 public:
  Phrasebook() = default;
  explicit Phrasebook(const std::vector<Phrase>& phrases);

  /// The text itself if no phrase fits. The result lasts until the next call.
  std::string_view translate(std::string_view text);

 private:
  [[nodiscard]] std::string look_up(std::string_view text, int depth) const;

  std::map<std::string, std::string, std::less<>> whole_;
  std::vector<Phrase> patterns_;  ///< Longest first.
  std::map<std::string, std::string, std::less<>> recent_;
};

}  // namespace towline
