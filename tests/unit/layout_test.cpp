// Nothing on a screen or on the HUD is clipped, or covers anything else.
#include <fmt/format.h>

#include <cstdlib>
#include <sstream>

#include "client_fixture.hpp"
#include "ui/widgets/free_space.hpp"

namespace towline::test {
namespace {

class Layout : public ClientFixture {
 protected:
  /// TOWLINE_TOUR_SIZE may give the window another size, as in "3840 2160".
  Layout() {
    if (const char* size = std::getenv("TOWLINE_TOUR_SIZE"))
      std::istringstream(size) >> window_size_.x >> window_size_.y;
  }

  [[nodiscard]] std::vector<std::string> text_faults() const {
    const Rect screen{{}, window_size_ / shown().units_per_point};
    const auto texts = std::span(shown().texts).subspan(shown().covered);
    std::vector<std::string> faults;
    for (const DrawnText& text : texts) {
      if (text.cut_short) faults.push_back("cut short: " + text.text);
      if (!screen.contains(text.area.corner) || !screen.contains(text.area.far_corner()))
        faults.push_back("off the screen: " + text.text);
      for (const DrawnText* other = &text + 1; other != texts.data() + texts.size(); ++other) {
        if (text.area.grown(-0.5).overlaps(other->area))
          faults.push_back(fmt::format("'{}' overlaps '{}'", text.text, other->text));
      }
    }
    return faults;
  }

  [[nodiscard]] int labels_in_the_way() const {
    int count = 0;
    for (const Rect& label : shown().labels) {
      const auto overlaps = [&](const Rect& other) { return &other != &label && other.overlaps(label); };
      const bool is_clear =
          std::ranges::none_of(shown().labels, overlaps) && std::ranges::none_of(shown().panels, overlaps) &&
          std::ranges::none_of(shown().subjects, [&](const auto& subject) { return subject.touches(label); });
      count += is_clear ? 0 : 1;
    }
    return count;
  }

  [[nodiscard]] std::ptrdiff_t texts_starting(std::string_view start) const {
    return std::ranges::count_if(shown().texts, [&](const DrawnText& text) { return text.text.starts_with(start); });
  }

  void draw_for(double seconds) {
    for (int frame = 0; frame < seconds / 0.1; ++frame) client_->frame(0.1);
  }

  void take_off(const Files& mod = {}) {
    start({}, mod);
    click("New pilot");
    click("begin");
    await_screen("port");
    run_line("game.new{ pilot = 'Skipper' } assert(player.takeoff())");
    await_screen("flight");
    tap({"P"});
  }
};

TEST_F(Layout, NoTextOfTheTourIsCutShortOrOverlapped) {
  tour([&](const std::string& stop) {
    // The physics overlay labels every body where it is, and is for modders.
    if (stop == "flight/physics overlay") return;
    settle();
    EXPECT_THAT(text_faults(), testing::IsEmpty()) << "at " << stop;
  });
}

TEST_F(Layout, ManyMissionsLabelEachPlaceOnceAndLeaveTheTowClear) {
  Files mod;
  for (int i = 0; i < 8; ++i) {
    mod[fmt::format("missions/far{}.lua", i)] = fmt::format(
        "return {{ title = 'Errand', offer = {{ at = 'script' }}, stages = {{ {} }} }}",
        i < 3 ? "{ land = 'tern' }"
              : fmt::format("{{ visit = 'alder', pos = {{ {}, -9000 }}, range = 50, objective = 'Go there.' }}",
                            500 * i - 3000));
  }
  take_off(mod);
  run_line(
      "for i = 0, 7 do assert(player.begin_mission('far' .. i)) end "
      "load = world.spawn('tanker_wreck', { pos = { -2000, -2300 } }) player.ship:place({ pos = { -2000, -2000 } }) "
      "player.ship:set_target(load) world.tether(player.ship, load)");
  for (int bearing = 0; bearing < 360; bearing += 45) {
    run_line(fmt::format("player.ship:place({{ pos = player.ship.target.pos + vec(300, 0):rotated({}) }})", bearing));
    draw_for(2);
    EXPECT_THAT(text_faults(), testing::IsEmpty()) << bearing;
    EXPECT_EQ(labels_in_the_way(), 0) << bearing;
    EXPECT_GE(shown().labels.size(), 8) << bearing;
    EXPECT_EQ(texts_starting("Tern  "), 1) << bearing;
    // The tug and its load are on the screen, under no panel, and a good part of it apart.
    const auto& subjects = shown().subjects;
    ASSERT_GE(subjects.size(), 3) << bearing;
    EXPECT_GT(distance(subjects[0].pos, subjects[1].pos), 200) << bearing;
    for (const Rect& panel : shown().panels)
      EXPECT_FALSE(subjects[0].touches(panel) || subjects[1].touches(panel)) << bearing;
  }
}

TEST_F(Layout, TheNextGateIsInTheFrameOfATow) {
  start();
  click("Practice yard");
  click("Start");
  await_screen("flight");
  tap({"P"});
  const Vec2 gate = now()->course->run.goal();
  run_line(
      fmt::format("load = world.spawn('tanker_wreck', {{ pos = {{ {0}, {1} - 650 }} }}) "
                  "player.ship:place({{ pos = {{ {0} - 200, {1} - 650 }} }}) world.tether(player.ship, load)",
                  gate.x, gate.y));
  draw_for(5);
  // A gate that is out of sight has a marker with its name, and one that is in sight has its number on each post.
  EXPECT_EQ(texts_starting("Gate 1"), 0);
  const Rect screen{{}, window_size_ / shown().units_per_point};
  EXPECT_EQ(std::ranges::count_if(
                shown().texts,
                [&](const DrawnText& text) { return text.text == "1" && screen.contains(text.area.centre()); }),
            2);
}

TEST_F(Layout, ASkirmishOffersAFairShipAndAWayOutWhenItIsDisabled) {
  start();
  click("Skirmish");
  click("Choose");
  click("Fight");
  await_screen("flight");
  EXPECT_EQ(now()->player->ship.def->id, "shrike");
  run_line("player.ship:disable()");
  await_screen("result");
  click("Fight on");
  await_screen("flight");
}

TEST_F(Layout, EveryPortsNameIsShownWhole) {
  take_off();
  for (const std::string& id : data_->catalog.names_of("ports")) {
    const PortEntry& port = data_->catalog.port(id);
    channel_.send(ChooseDestination{Destination{port.system->id, id}});
    settle();
    EXPECT_THAT(text_faults(), testing::IsEmpty()) << id;
    EXPECT_TRUE(now()->career->destination->port != id || shown().shows(port.name())) << id;
  }
}

TEST_F(Layout, AJumpHasNoPercentage) {
  start();
  click("Free flight");
  await_screen("flight");
  tap({"P"});
  channel_.send(JumpIn{now()->player_id});
  settle();
  ASSERT_GT(length(now()->player->ship.vel), 10 * now()->player->top_speed);
  EXPECT_FALSE(shown().shows("%"));
  EXPECT_EQ(texts_starting("Jump"), 1 + texts_starting("Jump in"));
}

TEST_F(Layout, TheTitleShowsATow) {
  start();
  await("a taut line", [](const Snapshot& snapshot) {
    return std::ranges::any_of(snapshot.lines,
                               [](const LineView& line) { return line.a.def->id == "dray" && line.rope.tension > 0; });
  });
}

TEST(FreeSpace, IsTheNearestPlaceThatCoversNothing) {
  const Rect screen{{}, {1280, 720}};
  const std::vector<Rect> taken{{{0, 0}, {1280, 100}}, {{500, 110}, {780, 600}}};
  const Rect found = find_free_space(screen, {taken}, {300, 40}, {640, 14}, {});
  EXPECT_FALSE(found.overlaps(taken[0]) || found.overlaps(taken[1]));
  EXPECT_LT(distance(found.corner, {200, 100}), 25);
  EXPECT_EQ(find_free_space(screen, {}, {300, 40}, {640, 14}, found).corner, found.corner);
}

TEST(FreeSpace, ANewMessageDisplacesALabelButOneThatMovesKeepsOffIt) {
  const Rect screen{{}, {1280, 720}};
  const Rect label{{630, 20}, {20, 20}};
  const Rect before{{490, 300}, {300, 40}};
  const Occupied occupied{{before}, {&label, 1}};
  EXPECT_TRUE(find_free_space(screen, occupied, before.size, {640, 14}, {}).overlaps(label));
  const Rect moved = find_free_space(screen, occupied, before.size, {640, 14}, before);
  EXPECT_FALSE(moved.overlaps(label) || moved.overlaps(before));
}

}  // namespace
}  // namespace towline::test
