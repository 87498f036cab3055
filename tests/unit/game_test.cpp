#include <future>
#include <thread>

#include "game/game.hpp"
#include "game/sim_channel.hpp"
#include "sim/economy/derived_stats.hpp"
#include "sim/hashing.hpp"
#include "snapshot/forecast.hpp"
#include "support.hpp"
#include "view/hud/flight_hud.hpp"
#include "waiting.hpp"

namespace towline::test {
namespace {

class Flying : public testing::Test {
 protected:
  Game start(const std::string& id = "dray") {
    Game game(loaded_.data, {});
    ship_ = game.submit(Spawn{{loaded_.data.catalog.get<ShipDef>(id)}}).ship;
    game.submit(TakeHelm{ship_});
    return game;
  }

  static void run(Game& game, int ticks) {
    for (; ticks > 0; --ticks) game.tick();
  }

  static PlayerView player_of(const Game& game) { return game.snapshot().player.value_or(PlayerView{}); }

  Loaded loaded_;
  ShipId ship_;
};

TEST_F(Flying, EveryShipShowsExactlyAHundredPerCentAtFullBurnAndStopsInItsStatedDistance) {
  for (const auto& [id, def] : loaded_.data.catalog.def_table<ShipDef>().defs) {
    Game game = start(id);
    game.submit(SetControls{ship_, {.thrust = 1}});
    run(game, 20 * 60);
    EXPECT_EQ(speed_percentage(player_of(game)), 100) << id;
    const DerivedStats figures = derived_stats(*def);
    const Bodies& bodies = game.world().bodies;
    EXPECT_NEAR(bodies.vel.x[0], figures.top_speed, 1e-6) << id;

    const double from = bodies.pos.x[0];
    game.submit(SetControls{ship_, {.thrust = -1}});
    for (const double give_up = game.world().time() + 600; bodies.vel.x[0] > 0; game.tick())
      ASSERT_LT(game.world().time(), give_up) << id << " never stopped";
    EXPECT_NEAR(bodies.pos.x[0] - from, figures.stopping_distance, 0.05) << id;
  }
}

TEST_F(Flying, TheThrustersShownAreThoseThatFire) {
  Game game = start();
  game.submit(SetControls{ship_, {.thrust = 1, .strafe = -0.5}});
  EXPECT_EQ(player_of(game).ship.burn, (Vec2{1, -0.5}));
  game.submit(SetAssist{ship_, Assist::kMatch});
  game.submit(SetControls{ship_, {.thrust = 1}});
  run(game, 600);
  EXPECT_NEAR(player_of(game).ship.burn.x, 0, 1e-9) << "at speed, with the key still held";
  game.submit(SetControls{ship_, {}});
  EXPECT_DOUBLE_EQ(player_of(game).ship.burn.x, -1) << "braking, with no key held";
}

TEST_F(Flying, TheForecastIsWhereTheShipGoes) {
  Game game = start();
  game.submit(SetControls{ship_, {.thrust = 1, .turn = 1}});
  run(game, 70);
  game.submit(SetControls{ship_, {.thrust = 1}});
  const Vec2 predicted = forecast(player_of(game)).ship.back();
  run(game, kForecastSeconds * 60);
  EXPECT_LT(distance(predicted, game.world().bodies.pos[0]), 1e-3);
}

TEST_F(Flying, AJumpArrivesAtTwentyKilometresASecondAndSlowsShortOfTheStart) {
  Game game = start();
  game.submit(JumpIn{ship_});
  EXPECT_EQ(player_of(game).ship.vel.x, 20'000);
  run(game, 150);
  EXPECT_FALSE(player_of(game).arriving);
  EXPECT_NEAR(player_of(game).ship.pos.x, -200, 200);
}

TEST_F(Flying, ARefusedCommandChangesNothing) {
  Game game = start();
  const std::uint64_t before = digest(game.world());
  EXPECT_EQ(game.submit(SetControls{ship_, {.thrust = 1, .turn = NAN}}).refusal, tr("controls must be finite"));
  EXPECT_EQ(game.submit(JumpIn{ShipId{0, 9}}).refusal, tr("the ship is gone"));
  EXPECT_EQ(digest(game.world()), before);
}

TEST_F(Flying, CompressionAndFramesChangeNothingInTheGame) {
  const SetControls burn{{0, 1}, {.thrust = 1, .turn = 0.3}};
  Game headless = start();
  headless.submit(burn);
  run(headless, 12);
  for (const double compression : {0.25, 1.0, 16.0}) {
    Game game = start();
    SimChannel channel;
    channel.set_pace({compression});
    channel.send(burn);
    // No frame is ever drawn here, and the ticks come all the same.
    for (int tick = 0; tick < 12; ++tick) ASSERT_TRUE(channel.step(game));
    EXPECT_EQ(digest(game.world()), digest(headless.world()));
  }
}

TEST_F(Flying, ATapBetweenTwoTicksIsHeldForOne) {
  Game game = start();
  SimChannel channel;
  channel.send(SetControls{ship_, {.thrust = 1}});
  channel.send(SetControls{ship_, {}});
  for (int tick = 0; tick < 3; ++tick) channel.step(game);
  const Bodies& bodies = game.world().bodies;
  EXPECT_DOUBLE_EQ(bodies.vel.x[0], bodies.forward_thrust[0] / bodies.mass[0] / 60);
}

TEST_F(Flying, APausedGameTakesCommandsAndRunsNoTick) {
  Game game = start();
  SimChannel channel;
  channel.set_pace({.paused = true});
  auto stepped = std::async(std::launch::async, [&] { return channel.step(game); });
  channel.send(SetAssist{ship_, Assist::kOff});
  for (RenderState moment;
       !moment.snapshot || moment.snapshot->player.value_or(PlayerView{}).state.assist != Assist::kOff;) {
    moment = channel.moment();
  }
  channel.close();
  EXPECT_FALSE(stepped.get());
  EXPECT_EQ(game.world().tick, 0);
}

TEST(SimChannel, AStallDuringOneSnapshotDoesNotFreezeThePicture) {
  EXPECT_DOUBLE_EQ(publishing_gap(0.01), 0.1);
  EXPECT_LE(publishing_gap(3600), 0.25);
}

TEST(Time, ALandingIsTheSameAtAnyFrameRateAndCompression) {
  const Loaded loaded;

  const auto approaching = [&] {
    Game game(loaded.data, {});
    game.submit(BeginCareer{{"Ada"}});
    game.submit(Travel{Destination{"alder", "tern"}});
    return game;
  };
  Game headless = approaching();
  for (; !headless.waiting(); headless.tick()) ASSERT_LT(headless.world().time(), 600) << "the ship never landed";
  for (const double compression : {1.0, Pace::kFastest}) {
    for (const int frames_a_second : {20, 60, 144}) {
      Game game = approaching();
      SimChannel channel;
      channel.set_pace({compression});
      auto simulation = std::async(std::launch::async, [&] {
        while (channel.step(game)) {
        }
      });
      const auto landed = [&] {
        const RenderState moment = channel.moment();
        return moment.snapshot && moment.snapshot->world_copy;
      };
      EXPECT_TRUE(eventually("the ship to land", landed, std::chrono::microseconds(1'000'000 / frames_a_second)));
      channel.close();
      simulation.get();
      EXPECT_EQ(game.digest(), headless.digest()) << frames_a_second << " frames a second at " << compression;
    }
  }
}

TEST(Schedule, LateTicksCatchUpButALongSleepIsForgiven) {
  Schedule schedule{0, 0.125};
  int ticks = 0;
  for (; schedule.next_due() <= 0.4375; ++ticks) schedule.take_tick(0.4375);
  EXPECT_EQ(ticks, 3);
  EXPECT_EQ(schedule.blend(0.4375), 0.5);
  for (ticks = 0; schedule.next_due() <= 3600; ++ticks) schedule.take_tick(3600);
  EXPECT_EQ(ticks, 5);
}

TEST(Pace, RunsFromAQuarterToSixteenTimes) {
  Pace pace;
  for (int i = 0; i < 9; ++i) pace.faster();
  EXPECT_EQ(pace.compression, 16);
  for (int i = 0; i < 9; ++i) pace.slower();
  EXPECT_EQ(pace.compression, 0.25);
}

}  // namespace
}  // namespace towline::test
