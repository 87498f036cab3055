#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

#include "client_fixture.hpp"
#include "core/strings.hpp"
#include "long_language.hpp"
#include "sim/state/phases.hpp"

namespace towline::test {
namespace {

bool is_ascii_letter(char letter) { return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z'); }

std::vector<std::string> ascii_words(std::string_view text) {
  std::vector<std::string> words;
  for (auto at = text.begin(); (at = std::find_if(at, text.end(), is_ascii_letter)) != text.end();) {
    const auto end = std::find_if_not(at, text.end(), is_ascii_letter);
    words.emplace_back(at, end);
    at = end;
  }
  return words;
}

class LongLanguageTour : public ClientFixture {
 protected:
  LongLanguageTour() { spelling_ = with_accents; }

  /// Returns what is rightly shown as it stands at a stop of the tour, other than paths and the labels of keys.
  [[nodiscard]] std::string verbatim_at(const std::string& stop) const {
    const std::string pilot = "Skipper";
    std::string script_ids = join(std::vector<std::string>(kOrderNames.begin(), kOrderNames.end()), " ");
    const std::shared_ptr<const Snapshot> snapshot = now();
    for (const Inspection& body : snapshot->inspection) script_ids += " " + body.ai;
    const std::map<std::string, std::string> others{
        {"title", "TOWLINE"},
        {"settings", "English"},
        {"console", "Lua"},
        {"mods", "mod"},
        {"bad_save", "damaged json"},
        {"load", "damaged base mod tour"},
        {"flight/timings", join(std::vector<std::string>(kPhaseNames.begin(), kPhaseNames.end()), " ")},
        {"flight/physics overlay", script_ids},
    };
    return others.contains(stop) ? pilot + " " + others.at(stop) : pilot;
  }

  /// Returns the words of the last frame that were not translated and should have been.
  [[nodiscard]] std::set<std::string> unmarked_words(const std::string& stop) const {
    std::vector<std::string> allowed = ascii_words(verbatim_at(stop) + " Enter");
    for (const Binding& binding : bindings()) {
      for (const Key key : keys_for(binding.action)) {
        // Only the controls screen shows a gamepad's labels, among which are ordinary words such as "Back".
        if (stop == "controls" || device_of(key) == Device::kKeyboard)
          std::ranges::copy(ascii_words(key_label(key)), std::back_inserter(allowed));
      }
    }
    // A path or a diagnostic may be wrapped or cut short in the middle of a word.
    std::string breakable;
    if (stop == "recovery" || stop == "mods") breakable = (scratch_.path / "mods" / "crash.replay").string();
    if (stop == "load") breakable = SaveFolder(scratch_.path / "saves").files().at(0).filename().string();
    if (stop == "bad_save") breakable = damaged_save_fault();
    if (stop == "flight/refused edit") breakable = to_string(reloader_->status()->refused.at(0));

    std::set<std::string> unmarked;
    for (const DrawnText& drawn : shown().texts) {
      for (const std::string& word : ascii_words(drawn.text)) {
        const bool in_licence_number = stop == "load" && word.find_first_not_of("ABCDEF") == std::string::npos;
        if (!in_licence_number && std::ranges::count(allowed, word) == 0 && breakable.find(word) == std::string::npos)
          unmarked.insert(word);
      }
    }
    return unmarked;
  }

  [[nodiscard]] std::string damaged_save_fault() const {
    try {
      read_save(scratch_.path / "saves" / "damaged.000001.json", data_->catalog);
    } catch (const Fault& fault) {
      return fault.what();
    }
    return "";
  }
};

TEST_F(LongLanguageTour, EveryTextIsMarkedAndNoButtonIsCutShort) {
  tour([&](const std::string& stop) {
    EXPECT_THAT(unmarked_words(stop), testing::IsEmpty()) << "at " << stop;
    for (const WidgetReport& widget : shown().widgets) {
      // A list's rows, and the tab that names a system, may end in an ellipsis.
      if (widget.id.find('/') != std::string::npos) continue;
      for (const DrawnText& drawn : shown().texts)
        EXPECT_FALSE(drawn.cut_short && !drawn.english.empty() && drawn.english == widget.label)
            << stop << ": " << widget.label;
    }
  });
}

TEST_F(LongLanguageTour, AWordThatSkipsTranslationIsFound) {
  start();
  for (const auto& [notice, found] : {std::pair(tr("Reloaded"), 0U), {verbatim("Forgotten"), 1U}}) {
    channel_.post([text = notice](Game& /*game*/) { return text; });
    settle();
    ASSERT_TRUE(shown().shows(notice.english) || shown().shows(with_accents(notice.english)));
    EXPECT_EQ(unmarked_words("title").size(), found) << notice.english;
  }
}

TEST_F(LongLanguageTour, TheMapIsSearchedByTranslatedNames) {
  start();
  click("New pilot");
  click("begin");
  click("map");
  click("search");
  const auto selected_system = [&] {
    return std::ranges::max(shown().texts, {},
                            [](const DrawnText& drawn) { return std::pair(drawn.area.size.y, drawn.area.corner.y); })
        .english;
  };
  const SystemDef& next = *data_->catalog.atlas.lanes_from(*now()->system).front().to;
  ASSERT_NE(selected_system(), next.name);
  SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
  SDL_strlcpy(event.text.text, with_accents(next.name.substr(0, 4)).c_str(), sizeof event.text.text);
  SDL_PushEvent(&event);
  settle();
  EXPECT_EQ(selected_system(), next.name);
}

}  // namespace

}  // namespace towline::test
