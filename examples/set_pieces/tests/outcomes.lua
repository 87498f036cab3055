local player = player --[[@as ScenarioPlayer]]
local autoplay = require("autoplay")

---@param id string
---@param reply? string
local function begin(id, reply)
  game.new({ pilot = "Ada" })
  assert(player.accept(id, reply))
end

begin("smuggling")
assert(player.takeoff())
local patrol = world.spawn("harrier", { faction = "guild", ai = "patrol", near = player.ship })
sim.wait(15)
assert(player.mission("smuggling") == "failed" and player.cargo.moonshine == 0 and patrol.alive)

begin("race")
assert(not player.port and not player.ship:move_to({ 0, 0 }), "the controls are locked for the countdown")
sim.wait(5)
assert(select(2, player.engage("tern")) == "that would be cheating")
sim.wait(120)
assert(player.mission("race") == "failed" and player.engage("tern"))

begin("defence")
assert(not player.port and not player.engage("haven"))
assert(autoplay.play("defence", { saving = true }) and player.engage("haven"))

begin("keepsake", "gyro")
assert(autoplay.play("keepsake", { saving = true }) and player.has_outfit("lucky_gyro"))

begin("club")
assert(not player.fit(4, "members_winch"))
assert(player.talk.pages[1]:find("^Ada") and player.answer("paid") and player.answer())
player.pay(100000)
assert(player.fit(4, "members_winch"))

begin("christening")
assert(player.answer("100% {Mine}") and player.ship.name == "100% {Mine}")

game.new()
assert(player.takeoff())
sim.wait(4.9 * world.rules.calendar.day)
assert(#world.illegal("guild") == 1)
sim.wait(0.2 * world.rules.calendar.day)
assert(#world.illegal("guild") == 2)
