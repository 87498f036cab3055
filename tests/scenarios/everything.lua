-- One game with a mission, a tow, a jump, a save and a battle large enough to be shared between threads. Its recording
-- is what builds, vector widths and thread counts are compared on.
local autoplay = require("autoplay")

game.new({ danger = true })
assert(player.buy("grain", 4))
assert(player.begin_mission("story_01_still_warm"))
assert(autoplay.play("story_01_still_warm", { saving = true }))

assert(player.takeoff())
local line = world.tether(player.ship, world.spawn("small_rock", { near = player.ship }))
line:reel(120, 40)
for _ = 1, 2000 do
  if autoplay.head_for("verge") then
    break
  end
  sim.wait(0.25)
end
sim.wait(4)
assert(world.system == "verge" and line.intact, "the tow did not come through the jump")

local fighters = {}
for _, faction in ipairs({ "guild", "wreckers" }) do
  local common = { faction = faction, ai = "fighter", pos = { 20000, 0 }, spread = 4000 }
  for ship, count in pairs({ shrike = 1000, harrier = 60, warden = 6 }) do
    common.ship, common.count = ship, count
    for _, fighter in ipairs(world.fleet(common)) do
      fighters[#fighters + 1] = fighter
    end
  end
end
sim.wait(4)
local beaten = 0
for _, fighter in ipairs(fighters) do
  beaten = beaten + ((fighter.disabled or not fighter.alive) and 1 or 0)
end
assert(beaten > 0, "nobody was beaten")
print(("everything: ok beaten=%d hash=%s"):format(beaten, sim.hash()))
