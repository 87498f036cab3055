-- This flies the tail. `towline run tests/tail.lua --mod . --record tests/tail.replay` records it afresh.
local player = player --[[@as ScenarioPlayer]]
local autoplay = require("autoplay")

game.new()
assert(player.accept("tail") and player.takeoff())

---@param mission MissionFacts
local function shadow(mission)
  if player.ship.order ~= "follow" and not player.ship.arriving then
    player.ship:follow(mission.m.ferry, { -900, 0 })
  end
end

assert(autoplay.play("tail", { drivers = { shadow, [3] = shadow } }))
