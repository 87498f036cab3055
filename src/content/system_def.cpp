#include "content/system_def.hpp"

#include "content/schema.hpp"

namespace towline {
namespace {

constexpr Range kSeeds{0, 1e9};
constexpr std::size_t kMostLandmarks = 32;

void walk_landmark(Schema& s, Landmark& landmark) {
  s.text({"name", "The name that players see.", kRequired}, landmark.name, kLongestName);
  s.point({"pos", "Its centre.", kRequired}, landmark.pos, {.high = 1e7, .unit = "m"});
  s.number({"radius", "Its size as drawn."}, landmark.radius, {10, 1e4, "m"});
}

void walk_planet(Schema& s, Planet& planet) {
  walk_landmark(s, planet);
  s.whole({"seed", "Chooses the continents and the weather."}, planet.seed, kSeeds);
  s.number({"sea_level", "0 is all land and 1 is all sea."}, planet.sea_level, {0, 1});
  s.number({"clouds", "0 is clear and 1 is overcast."}, planet.clouds, {0, 1});
  s.colour({"sea", "The colour of the sea."}, planet.sea);
  s.colour({"lowland", "The colour of low ground."}, planet.lowland);
  s.colour({"highland", "The colour of high ground."}, planet.highland);
  s.colour({"air", "The colour of the atmosphere. Black is none."}, planet.air);
}

void walk_station(Schema& s, Station& station) {
  walk_landmark(s, station);
  std::shared_ptr<const Silhouette> unused;
  s.image({"sprite", "The station from above.", kRequired}, station.sprite, unused);
  s.number({"spin", "How fast it turns."}, station.spin, {-360, 360, "°/s"});
}

}  // namespace

void walk(Schema& s, SystemDef& system) {
  s.text({"name", "The name that players see.", kRequired}, system.name, kLongestName);
  s.record({"sky"}, [&](Schema& sky) {
    sky.whole({"seed", "Chooses the stars and the shape of the nebula."}, system.sky.seed, kSeeds);
    sky.colour({"haze", "The colour of the thin parts of the nebula."}, system.sky.haze);
    sky.colour({"glow", "The colour of its dense parts."}, system.sky.glow);
  });
  s.named({"planets", "Each is drawn from its seed and colours."}, system.planets, kMostLandmarks, walk_planet);
  s.named({"stations", "Each is drawn from a sprite."}, system.stations, kMostLandmarks, walk_station);
}

}  // namespace towline
