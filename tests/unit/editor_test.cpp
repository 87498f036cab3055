// The editor: what it moves, what it writes into a modder's files, and its screen.
#include "game/editing/draft.hpp"

#include "client_fixture.hpp"
#include "view/art/tracing.hpp"

namespace towline::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* kFlightFields = "name = 'Gig', mass = 9, thrust = 900, speed = 99, turn = 90,";

/// One mod, and a draft of something in it.
struct Edited {
  Edited(const Files& files, const std::string& id) : mod(scratch.write("mod", files)), draft(load(), id, mod) {}

  [[nodiscard]] std::shared_ptr<const GameData> load() const {
    Diagnostics faults;
    auto data = std::make_shared<GameData>(load_game_data({base_game_path(), mod}, trace_silhouette, faults));
    if (faults.has_errors()) throw std::runtime_error(to_string(faults.sorted()[0]));
    return data;
  }

  void move(const std::string& name, Vec2 offset, bool mirror = true) {
    const auto& points = draft.points();
    const auto found = std::ranges::find(points, name, [](const EditPoint& point) { return to_lua(point.path); });
    if (found == points.end()) throw std::runtime_error("there is no point " + name);
    draft.grab({static_cast<std::size_t>(found - points.begin())}, mirror);
    draft.drag(offset);
  }

  /// Saves, checks that the game then has every move, and returns the file.
  std::string saved() {
    EXPECT_THAT(draft.save().to_paste, IsEmpty());
    draft.use(load());
    EXPECT_FALSE(draft.has_moves());
    return read_file(draft.file());
  }

  Scratch scratch;
  std::string mod;
  Draft draft;
};

TEST(Editor, ChangesOnlyTheNumbersThatMoved) {
  const auto file = [](const char* slot, const char* tow) {
    return fmt::format(
        "\xef\xbb\xbf-- Was {{ 0.90, 0 }}.\r\nreturn {{ {}\r\n\ttow_points = {{ {{0.90,0}}, {{ {} }} }},\r\n"
        "\tslots = {{ {{ kind = 'gun', at = {{ {},0 }} }} }} -- bow\r\n}}",
        kFlightFields, tow, slot);
  };
  Edited edited({{"ships/small/gig.lua", file("0.90", "x = -.5, y = 1e-1")}}, "gig");
  edited.move("slots[1].at", {-0.2, 0});
  edited.move("tow_points[2]", {0, -0.3});
  EXPECT_EQ(edited.saved(), file("0.7", "x = -.5, y = -0.2"));
}

TEST(Editor, AddsWhatTheFileLeftToItsDefault) {
  Edited edited(
      {{"ships/gig.lua",
        fmt::format("return {{\r\n  {}\r\n  slots = {{ {{ kind = 'gun' }}, {{ kind = 'tow' }} }} -- two\r\n}}\r\n",
                    kFlightFields)}},
      "gig");
  edited.move("slots[2].at", {0.5, 0.25});
  edited.move("nozzles.main[1].at", {0.06, 0});
  EXPECT_EQ(edited.saved(),
            fmt::format("return {{\r\n  {}\r\n  slots = {{ {{ kind = 'gun' }}, {{ kind = 'tow', at = {{ 0.5, 0.25 }} "
                        "}} }}, -- two\r\n"
                        "  nozzles = {{ main = {{ {{ at = {{ -0.8, 0 }}, width = 0.34 }} }} }},\r\n}}\r\n",
                        kFlightFields));
}

TEST(Editor, MovesAMirroredPairByItsOneLiteralAndGivesLuaForHalfOfIt) {
  const auto file = [](const char* nozzle) {
    return fmt::format("return {{ {} nozzles = {{ main = require('hull').mirrored({{ {}, 0.3 }}) }} }}", kFlightFields,
                       nozzle);
  };
  Edited edited({{"ships/gig.lua", file("-0.7, 0.4")}}, "gig");
  edited.move("nozzles.main[2].at", {-0.1, -0.1});
  EXPECT_EQ(edited.saved(), file("-0.8, 0.5"));

  edited.move("nozzles.main[1].at", {0, 0.1}, false);
  const Draft::Saved saved = edited.draft.save();
  EXPECT_FALSE(saved.wrote);
  EXPECT_EQ(saved.to_paste,
            "-- In nozzles:\nmain = { { at = { -0.8, 0.6 }, width = 0.3 }, { at = { -0.8, -0.5 }, width = 0.3 } },\n");
}

TEST(Editor, LeavesAloneWhatIsComputedSharedOrSetByAFormula) {
  const std::string text = fmt::format(
      "local p = {{ 0.5, 0 }}\nreturn {{ {} tow_points = {{ p }}, slots = {{ {{ kind = 'gun', at = p }} }},\n"
      "shape = {{ {{ 2 - 1, 0 }}, {{ -1, 1 }}, {{ -1, -1 }} }} }}",
      kFlightFields);
  const std::string formula =
      "return { ships = function(id, def) if id == 'gig' then def.nozzles = { main = { { at = { -1, 0 } } } } end end "
      "}";
  Edited edited({{"ships/gig.lua", text}, {"patches/nozzles.lua", formula}}, "gig");
  for (const char* name : {"tow_points[1]", "shape[1]", "nozzles.main[1].at"}) edited.move(name, {0.1, 0});
  const std::string lua = edited.draft.save().to_paste;
  EXPECT_THAT(lua, HasSubstr("tow_points = { { 0.6, 0 } },"));
  EXPECT_THAT(lua, HasSubstr("shape = { { 1.1, 0 }, { -1, 1 }, { -1, -1 } },"));
  EXPECT_THAT(lua, HasSubstr("at = { -0.9, 0 }"));
  EXPECT_EQ(read_file(edited.draft.file()), text);
}

TEST(Editor, MovesAnAppendedSlotAndPatchesAStockShip) {
  Edited appended({{"ships/dray.lua", "return { based_on = 'dray', slots = append{ { kind = 'gun' } } }"}}, "dray");
  appended.move("slots[8].at", {0.2, 0.3});
  EXPECT_EQ(appended.saved(), "return { based_on = 'dray', slots = append{ { kind = 'gun', at = { 0.2, 0.3 } } } }");

  Edited stock({{"mod.lua", "return {}"}}, "dray");
  stock.move("tow_points[1]", {0.11, 0});
  EXPECT_EQ(stock.saved(), "return {\n  based_on = \"dray\",\n  tow_points = { { -0.8, 0 } },\n}\n");
}

TEST(Editor, KeepsSectionsJoinedAndRefusesAnOutlineThatCrossesItself) {
  const auto file = [](const char* x) {
    return fmt::format(R"(return {{ name = 'Raft', kind = 'wreck', sections = {{
      bow = {{ mass = 5, shape = {{ {{ {0}, -0.3 }}, {{ 1, 0 }}, {{ {0}, 0.3 }} }} }},
      ['stern 2'] = {{ mass = 5, shape = {{ {{ {0}, 0.3 }}, {{ -1, 0.3 }}, {{ -1, -0.3 }}, {{ {0}, -0.3 }} }} }} }},
      seams = {{ waist = {{ between = {{ 'bow', 'stern 2' }} }} }} }})",
                       x);
  };
  Edited edited({{"objects/raft.lua", file("0.2")}}, "raft");
  edited.move("sections.bow.shape[1]", {0.2, 0});
  EXPECT_EQ(edited.saved(), file("0.4"));
  EXPECT_DOUBLE_EQ(edited.draft.hull()->seams[0].line[0].from.x, 0.4);

  edited.move("sections[\"stern 2\"].shape[2]", {0, -1}, false);
  EXPECT_THAT(edited.draft.fault(), HasSubstr("cross"));
  EXPECT_THROW(static_cast<void>(edited.draft.save()), Fault);
  EXPECT_TRUE(edited.draft.undo());
  EXPECT_TRUE(edited.draft.undo());
  EXPECT_EQ(edited.saved(), file("0.2"));
}

TEST(Editor, MovesASiteWithWhatIsInIt) {
  const auto file = [](int site, int planet) {
    return fmt::format(R"(return {{ name = 'Moor',
      planets = {{ peat = require('galaxy').planet('sand', {{ name = 'Peat', pos = {{ {2}, 0 }} }}) }},
      sites = {{ bog = {{ name = 'Bog', pos = {{ {0}, 0 }}, loads = {{ {{ object = 'hulk', pos = {{ {0}, 0 }} }} }} }} }},
      structures = {{ near = {{ object = 'yard_wall', pos = {{ {1}, 50 }} }}, far = {{ object = 'yard_wall', pos = {{ 0, 50 }} }} }} }})",
                       site, site + 100, planet);
  };
  Edited edited({{"systems/moor.lua", file(3000, 700)}}, "moor");
  edited.move("sites.bog.pos", {500, 0});
  edited.move("planets.peat.pos", {-900, 0});
  EXPECT_EQ(edited.saved(), file(3500, -200));
}

TEST(Editor, NamesWhatItCannotOpen) {
  const Edited edited({{"mod.lua", "return {}"}}, "objects/hulk");
  const auto refusal = [&](const std::string& id, const std::string& mod) -> std::string {
    try {
      return Draft(edited.draft.data(), id, mod).file();
    } catch (const Fault& fault) {
      return fault.what();
    }
  };
  EXPECT_THAT(refusal("drey", edited.mod), HasSubstr("(did you mean 'dray'?)"));
  EXPECT_THAT(refusal("../../dray", edited.mod), HasSubstr("there is no ship, object or system"));
  EXPECT_THAT(refusal("dray", "elsewhere"), HasSubstr("did not load"));
}

class EditorScreenTest : public ClientFixture {
 protected:
  void open(const std::string& id, const Files& mod) {
    edited_ = id;
    start({}, mod);
    await_screen("editor");
  }

  [[nodiscard]] std::string written(const char* path) const { return read_file(scratch_.path / "mod" / path); }
};

TEST_F(EditorScreenTest, APointIsDraggedSavedAndFlown) {
  open("gig", {{"ships/gig.lua",
                fmt::format("return {{ {} slots = {{ {{ kind = 'gun', at = {{ 0, 0 }} }} }} }}", kFlightFields)}});
  const Vec2 from = shown().find("handle/0")->area.centre() * shown().units_per_point;
  hold_mouse(from, SDL_BUTTON_LEFT);
  SDL_Event move{
      .motion = {.type = SDL_MOUSEMOTION, .x = static_cast<int>(from.x) + 136, .y = static_cast<int>(from.y)}};
  SDL_Event release{.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT}};
  SDL_PushEvent(&move);
  SDL_PushEvent(&release);
  settle();
  click("fly");
  await_screen("flight");
  EXPECT_THAT(written("ships/gig.lua"), HasSubstr("at = { 0.5, 0 }"));
  EXPECT_EQ(now()->player->ship.def->slots[0].at, (Vec2{0.5, 0}));
  tap({"Escape"});
  click("Back to the editor");
  await_screen("editor");
}

TEST_F(EditorScreenTest, AGamepadMovesAPlanetAndFliesInItsSystem) {
  open("moor",
       {{"systems/moor.lua", "return { name = 'Moor', planets = { peat = { name = 'Peat', pos = { 700, 0 } } } }"}});
  plug_in_gamepad();
  press(
      {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_A});
  for (int row = 0; row < 3; ++row) press({SDL_CONTROLLER_BUTTON_DPAD_DOWN});
  press({SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A});
  await_screen("flight");
  EXPECT_THAT(written("systems/moor.lua"), HasSubstr("pos = { 700, 20 }"));
  EXPECT_EQ(now()->system->id, "moor");
}

}  // namespace
}  // namespace towline::test
