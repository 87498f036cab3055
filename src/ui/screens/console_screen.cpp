#include "ui/screens/console_screen.hpp"

#include <deque>
#include <mutex>
#include <utility>

#include "core/strings.hpp"
#include "game/scenario_host.hpp"
#include "script/tools/console.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxLines = 500;
constexpr std::size_t kLongestLine = 2000;
constexpr double kConsoleLeading = 19;

/// What the two threads share. Only the simulation's thread touches the console itself.
struct Session {
  std::shared_ptr<const GameData> data;
  std::unique_ptr<Console> console;
  std::mutex mutex;
  std::vector<Console::Line> output;

  void run(Game& game, const std::string& line) {
    if (data != game.data() || !console) {
      console.reset();
      data = game.data();
      console = std::make_unique<Console>(*data, host_for(game));
    }
    std::vector<Console::Line> lines = console->run(line);
    const std::lock_guard lock(mutex);
    std::ranges::move(lines, std::back_inserter(output));
  }
};

class ConsoleScreen : public Screen {
 public:
  [[nodiscard]] std::string_view id() const override { return "console"; }

  void draw(Gui& gui, UiContext& ui) override {
    collect();
    Rect area =
        draw_opaque_panel(gui.frame, gui.frame.canvas.bounds().grown(-8).cut_top(gui.frame.canvas.size().y * 0.42));
    if (const std::optional<Vec2> way = gui.arrow()) recall(static_cast<int>(way->y));
    if (gui.pressed("Tab")) complete_line(gui.frame.snapshot);
    const double pages = gui.scrolled(area) / 3 + (gui.pressed("PageUp") ? 1 : 0) - (gui.pressed("PageDown") ? 1 : 0);
    back_ = std::clamp(back_ + pages * 9, 0.0, static_cast<double>(lines_.size() - 1));
    if (gui.text_field("line", area.cut_bottom(30, 6), line_, verbatim("Lua"), kLongestLine) && !line_.empty())
      enter(ui);
    draw_lines(gui, area);
    if (gui.pressed(Action::kMenu)) ui.close();
  }

 private:
  void add(std::string text, Colour colour) {
    lines_.emplace_back(verbatim(std::move(text)), colour);
    if (lines_.size() > kMaxLines) lines_.pop_front();
    back_ = 0;
  }

  void collect() {
    const std::lock_guard lock(session_->mutex);
    for (const Console::Line& line : std::exchange(session_->output, {}))
      add(printable(line.text.substr(0, kLongestLine)), line.is_error ? theme::kDanger : theme::kInk);
  }

  void enter(UiContext& ui) {
    add("> " + line_, theme::kAccent);
    ui.channel.post([session = session_, line = line_](Game& game) {
      session->run(game, line);
      return Text{};
    });
    std::erase(history_, line_);
    history_.push_back(std::exchange(line_, {}));
    recalled_ = history_.size();
  }

  void recall(int step) {
    if (step == 0 || (step < 0 && recalled_ == 0) || (step > 0 && recalled_ == history_.size())) return;
    recalled_ = step < 0 ? recalled_ - 1 : recalled_ + 1;
    line_ = recalled_ < history_.size() ? history_[recalled_] : "";
  }

  void complete_line(const Snapshot& snapshot) {
    const Completion completion = complete(line_, *snapshot.catalog);
    line_ = completion.line;
    if (completion.candidates.size() > 1) add(join(completion.candidates, " ").substr(0, kLongestLine), theme::kDim);
  }

  void draw_lines(Gui& gui, Rect area) const {
    for (auto line = lines_.rbegin() + static_cast<std::ptrdiff_t>(back_);
         line != lines_.rend() && area.size.y >= kConsoleLeading; ++line) {
      const TextStyle text_style{14, line->second};
      const bool fits = gui.frame.text_renderer.width(line->first, text_style) <= area.size.x;
      const std::vector<Text> rows =
          fits ? std::vector{line->first} : gui.frame.text_renderer.wrapped(line->first, text_style, area.size.x);
      for (auto row = rows.rbegin(); row != rows.rend() && area.size.y >= kConsoleLeading; ++row)
        gui.text(area.cut_bottom(kConsoleLeading), *row, text_style);
    }
  }

  std::shared_ptr<Session> session_ = std::make_shared<Session>();
  std::deque<std::pair<Text, Colour>> lines_{
      {tr("Type help() for a start. Time stands still while this is open."), theme::kDim}};
  double back_ = 0;  ///< Lines scrolled back, of which a touchpad scrolls parts.
  std::string line_;
  std::vector<std::string> history_;
  std::size_t recalled_ = 0;
};

}  // namespace

std::shared_ptr<Screen> make_console_screen() { return std::make_shared<ConsoleScreen>(); }

}  // namespace towline
