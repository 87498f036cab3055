// Lighting, the painting of pictures off the window's thread, and the choice of quality.
#include <future>
#include <thread>

#include "core/maths.hpp"
#include "game/game.hpp"
#include "platform/window.hpp"
#include "snapshot/bends.hpp"
#include "support.hpp"
#include "view/art/lighting.hpp"
#include "view/art/relief.hpp"
#include "view/frame/hud_layout.hpp"
#include "view/quality_governor.hpp"
#include "waiting.hpp"

namespace towline::test {
namespace {

Image grey_disc(int size) {
  return paint(size, size, [](Vec2 p) { return faded(rgb(0x808080), length(p) < 0.9 ? 1 : 0); });
}

struct Drawing : testing::Test {
  Window window{Window::Kind::kOffScreen};
  Canvas canvas{window.renderer()};

  int brightness_at(Vec2 at) {
    canvas.flush();
    return window.capture().at(static_cast<int>(at.x), static_cast<int>(at.y))[1];
  }
};

TEST_F(Drawing, APlainSpriteIsLitOnTheSunsSideHoweverItIsTurned) {
  const Picture disc{canvas.upload(grey_disc(128)), canvas.upload(paint_relief(grey_disc(128)))};
  const Vec2 centre{300, 300};
  for (const double turned : {0.0, 0.4, 2.0, -2.7}) {
    for (const Vec2 sun : {Vec2{1, 0}, Vec2{-0.6, 0.8}}) {
      canvas.begin();
      draw_lit(canvas, disc, centre, direction(turned), 100, {}, {.sun = sun});
      EXPECT_GT(brightness_at(centre + sun * 65), 155) << turned;
      EXPECT_LT(brightness_at(centre - sun * 65), 70) << turned;
    }
  }
  canvas.begin();
  draw_lit(canvas, disc, centre, {0, 1}, 100, {}, {.sun = {1, 0}, .lamps = {{centre - Vec2{90, 0}, 120, {}}}});
  EXPECT_GT(brightness_at(centre - Vec2{65, 0}), 110);
}

TEST_F(Drawing, AFrameNeverWaitsForAPicture) {
  PictureCache cache(canvas);
  cache.waits = false;
  std::promise<void> go;
  std::atomic<int> painted_here = 0;
  Painter painter = [&, here = std::this_thread::get_id(), wait = go.get_future().share()](int size) {
    painted_here += std::this_thread::get_id() == here ? 1 : 0;
    if (size == 200) wait.wait();
    return grey_disc(size);
  };
  const auto width_for = [&](int size) {
    cache.begin_frame();
    const Picture* picture = cache.get("disc", size, true, [&] { return painter; });
    return picture != nullptr ? picture->texture.width : 0;
  };
  EXPECT_EQ(width_for(50), 0);
  EXPECT_TRUE(eventually("the picture", [&] { return width_for(50) == 50; }));
  // The last size stands in for one that is held up, and so it does after a reload.
  EXPECT_EQ(width_for(200), 50);
  cache.invalidate();
  EXPECT_EQ(width_for(200), 50);
  go.set_value();
  EXPECT_TRUE(eventually("the larger picture", [&] { return width_for(200) == 200; }));
  EXPECT_EQ(painted_here, 0);
}

TEST_F(Drawing, OfTheLargePicturesThatAreNoLongerDrawnOnlyTheLatestAreKept) {
  canvas.begin();
  PictureCache cache(canvas);
  std::vector<std::string> painted;
  const auto draw = [&](const std::string& key) {
    cache.get(key, 1000, false, [&] {
      painted.push_back(key);
      return [&](int side) { return Image(side, static_cast<int>(canvas.size().x * canvas.size().y) / side); };
    });
  };
  for (const std::string tab : {"a", "b", "c", "d", "c", "a"}) {
    for (int frame = 0; frame < 3; ++frame) {
      cache.begin_frame();
      draw("sky");
      draw(tab);
    }
  }
  EXPECT_THAT(painted, testing::ElementsAre("sky", "a", "b", "c", "d", "a"));
}

TEST_F(Drawing, APanelFadesOnlyWhileItCoversASubject) {
  HudLayout hud;
  const auto brightness_with = [&](Vec2 subject) {
    for (int frame = 0; frame < 10; ++frame) {
      canvas.begin();
      hud.begin_frame(0.1);
      hud.subjects.push_back({subject, 20});
      hud.draw_panel(canvas, "panel", [&] {
        const Rect area{{100, 100}, {100, 100}};
        canvas.fill(area, {});
        return area;
      });
      canvas.flush();
    }
    return brightness_at({150, 150});
  };
  EXPECT_LT(brightness_with({210, 150}), 150);
  EXPECT_GT(brightness_with({230, 150}), 250);
}

TEST(Quality, FollowsTheMachineAndNotAStallOrAFrameCap) {
  QualityGovernor governor;
  const auto after = [&](double seconds, double frame, double shortest = 1.0 / 144) {
    for (int i = 0; i < seconds / frame; ++i) governor.note_frame(frame, shortest);
    return governor.quality();
  };
  EXPECT_EQ(after(10, 1.0 / 60), 2);
  EXPECT_EQ(after(3, 3), 2);
  EXPECT_EQ(after(10, 1.0 / 60), 2);
  EXPECT_EQ(after(20, 1.0 / 30, 1.0 / 30), 2);
  EXPECT_EQ(after(10, 1.0 / 20), 0);
  EXPECT_EQ(after(60, 1.0 / 57), 0);
  EXPECT_EQ(after(60, 1.0 / 60), 2);
}

TEST(Moments, ALineThatMeetsAPostIsToldOfOnce) {
  const Loaded loaded;
  Game game(loaded.data, {});
  const auto spawn = [&](const char* id, Vec2 pos, Vec2 vel) {
    return game.submit(Spawn{{.def = loaded.data.catalog.get<ObjectDef>(id), .pos = pos, .vel = vel}}).ship;
  };
  spawn("yard_bollard", {0, 100}, {});
  game.submit(Tie{.a = spawn("cargo_pod", {-200, 0}, {0, 60}),
                  .b = spawn("cargo_pod", {200, 0}, {0, 60}),
                  .material = {.stiffness = 1000},
                  .length = 399.9,
                  .nodes = 8});
  for (int tick = 0; tick < 150; ++tick) game.tick();
  std::vector<LineCaught> catches;
  for (const Event& event : game.snapshot().events) {
    if (const auto* caught = event.as<LineCaught>()) catches.push_back(*caught);
  }
  ASSERT_EQ(catches.size(), 1);
  EXPECT_LT(catches[0].pos.y, 100);
  EXPECT_LT(catches[0].outward.y, -0.9);
}

}  // namespace
}  // namespace towline::test
