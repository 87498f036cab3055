#include <cmath>

#include "core/hash.hpp"
#include "core/id.hpp"
#include "core/maths.hpp"
#include "core/strings.hpp"
#include "core/text.hpp"
#include "support.hpp"

namespace towline {
namespace {

TEST(Strings, CapitalsAreMadeInEachAlphabetThatTheFontsHave) {
  EXPECT_EQ(capitalised("échec total"), "Échec total");
  EXPECT_EQ(capitalised("трюм полон"), "Трюм полон");
  EXPECT_EQ(capitalised("\xff"), "\xff");
  EXPECT_EQ(capitalised(""), "");
  EXPECT_EQ(upper_case("łódź Żółć ÷ ţș όρμη їжак 12"), "ŁÓDŹ ŻÓŁĆ ÷ ŢȘ ΌΡΜΗ ЇЖАК 12");
}

TEST(Maths, AgreesWithTheCLibraryToTheLastFewBits) {
  Random random{1};
  for (int i = 0; i < 100'000; ++i) {
    const double angle = random.between(-1, 1) * (i % 2 == 0 ? 7 : 1e5);
    ASSERT_NEAR(direction(angle).x, std::cos(angle), 4e-16) << angle;
    ASSERT_NEAR(direction(angle).y, std::sin(angle), 4e-16) << angle;
    const Vec2 v = random.heading();
    ASSERT_NEAR(angle_of(v * angle), std::atan2(v.y * angle, v.x * angle), 9e-16);
    const double power = random.between(-700, 700);
    ASSERT_NEAR(exponential(power) / std::exp(power), 1, 5e-16) << power;
    ASSERT_NEAR(logarithm(std::abs(angle)), std::log(std::abs(angle)), 4e-15) << angle;
  }
}

TEST(Maths, HandlesTheEdges) {
  EXPECT_EQ(direction(0), (Vec2{1, 0}));
  EXPECT_NEAR(length(direction(1e300)), 1, 1e-15);
  EXPECT_TRUE(std::isnan(direction(INFINITY).x));
  EXPECT_EQ(angle_of({}), 0);
  EXPECT_EQ(angle_of({-1, 0}), kPi);
  EXPECT_EQ(exponential(0), 1);
  EXPECT_EQ(exponential(-1e9), 0);
  EXPECT_EQ(logarithm(1), 0);
  EXPECT_TRUE(std::isnan(logarithm(-1)));
  EXPECT_NEAR(wrap_angle(5 * kPi / 2), kPi / 2, 1e-15);
}

TEST(Random, DrawsEveryWholeNumberAboutEquallyOften) {
  Random random{7};
  std::array<int, 5> counts{};
  for (int i = 0; i < 50'000; ++i) ++counts.at(random.up_to(4));
  for (const int count : counts) EXPECT_NEAR(count, 10'000, 400);
}

TEST(Slots, AnIdDoesNotNameTheNextUserOfItsSlot) {
  Slots<int> slots;
  const Id<int> first = slots.take();
  slots.release(first);
  const Id<int> second = slots.take();
  EXPECT_EQ(first.slot, second.slot);
  EXPECT_FALSE(slots.holds(first));
  EXPECT_TRUE(slots.holds(second));
  EXPECT_FALSE(slots.holds({}));
}

TEST(Hasher, SeesOrderAndSingleBits) {
  EXPECT_NE(hash_of(Vec2{1, 2}), hash_of(Vec2{2, 1}));
  EXPECT_NE(hash_of(1.0), hash_of(std::nextafter(1.0, 2.0)));
  EXPECT_NE(hash_of(std::vector<int>{0}), hash_of(std::vector<int>{0, 0}));
}

TEST(Text, SuggestsOnlyWhatIsClose) {
  const std::vector<std::string> known{"thrust", "strafe_thrust", "speed", "armour"};
  EXPECT_EQ(suggestion("thurst", known), " (did you mean 'thrust'?)");
  EXPECT_EQ(suggestion("Armor", known), " (did you mean 'armour'?)");
  EXPECT_EQ(suggestion("max_speed", known), " (did you mean 'speed'?)");
  EXPECT_EQ(suggestion("banana", known), "");
}

TEST(Text, UsersTextStaysText) {
  EXPECT_EQ(printable("é\x1b[2J\n\xff"), "é\\x1b[2J\\x0a\\xff");
  EXPECT_EQ(find_bad_utf8("ok\xc0\x80"), 2);
  EXPECT_EQ(find_bad_utf8("🚀"), std::nullopt);
}

TEST(Text, GroupsThousands) {
  EXPECT_EQ(grouped(999.6), "1,000");
  EXPECT_EQ(grouped(-1234567), "-1,234,567");
  EXPECT_EQ(grouped(-0.2), "0");
}

}  // namespace
}  // namespace towline
