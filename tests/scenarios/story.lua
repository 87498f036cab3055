-- The story, from a new game to each ending: straight, and again with a save and load at every stage.
local autoplay = require("autoplay")

local SHARED = {
  "story_01_still_warm", "story_02_first_line_on", "story_03_the_log", "story_04_runaway", "story_05_two_pulls",
  "story_06_convoy", "story_07_alive", "story_08_the_boom", "story_09_the_wick", "story_10_two_lines",
}
local CHOICE = "story_11_the_say"
local ENDINGS = {
  light = { "story_light_1_new_wick", "story_light_2_change", "story_light_3_supper" },
  home = { "story_home_1_oil", "story_home_2_all_out", "story_home_3_supper" },
}

local function offered(id)
  for _, offer in ipairs(player.offers) do
    if offer.id == id then
      return true
    end
  end
  return false
end

-- Turns to a heading, and opens the throttle once it is nearly there.
local function burn(heading)
  local off = (heading - player.ship.heading + 180) % 360 - 180
  player.ship:control({ turn = math.max(-1, math.min(off / 45, 1)), thrust = math.abs(off) < 25 and 1 or 0 })
end

local function stop_liner(mission)
  local liner = mission.m.liner
  if autoplay.hook(liner) then
    burn(math.deg(math.atan(-liner.vel.y, -liner.vel.x)))
  end
end

-- The boom lies due east of the slag.
local function throw_slag(mission)
  local slag = mission.m.slag
  if autoplay.has_in_tow(slag) and slag.vel.x > 150 then
    assert(player.ship:let_go())
  elseif autoplay.has_in_tow(slag) then
    burn(0)
  elseif slag.vel.x > 60 then
    player.ship:move_to({ 2000, 3400 })
  else
    autoplay.hook(slag)
  end
end

local function haul_old_wick(mission)
  if autoplay.hook(mission.m.old) then
    player.ship:tow(mission.m.old, { -2600, -500 })
  end
end

local bram_pulled = 0
local function haul_station(mission)
  for _, line in ipairs(mission.m.bram.tethers) do
    bram_pulled = math.max(bram_pulled, line.tension)
  end
  autoplay.drive(mission)
end

local DRIVERS = {
  story_04_runaway = { catch = stop_liner },
  story_08_the_boom = { throw = throw_slag },
  story_10_two_lines = { haul = haul_station },
  story_light_2_change = { clear = haul_old_wick },
}

local function accept(id)
  player.repair()
  player.refuel()
  assert(offered(id), id .. " is not offered where the last mission ended")
  assert(player.accept(id))
end

local function play(id, saving, side)
  accept(id)
  local done, why = autoplay.play(id, { saving = saving, drivers = DRIVERS[id], choices = { choose = side } })
  assert(done, id .. ": " .. tostring(why))
  if id == "story_07_alive" then
    assert(player.switch_ship(1))
    assert(player.ship.hull == "capstan")
  end
end

local function outcome() return ("%d credits, hash %s"):format(player.credits, sim.hash()) end

local CHANGES = {
  light = function()
    assert(world.chart("ninth").faction == "guild" and world.standing("wreckers") <= -90)
    assert(world.port("cinder_works").salvage > 1)
  end,
  home = function()
    assert(world.port("lamp_house").name == "Late Arrivals" and world.standing("wreckers") >= 20)
    assert(world.port("cinder_works").salvage < 1 and world.standing("guild") < 20)
    assert(not world.port("haven").closed and not world.port("cinder_works").closed)
    assert(player.hangar[#player.hangar].hull == "bollard")
  end,
}

-- Returns the outcome of each ending. The straight run leaves a save from before each mission.
local function play_story(saving)
  local function chapter(id, side)
    if not saving then
      game.save(id)
    end
    play(id, saving, side)
  end
  game.load("start")
  for _, id in ipairs(SHARED) do
    chapter(id)
  end
  game.save("council")
  local outcomes = {}
  for side, missions in pairs(ENDINGS) do
    game.load("council")
    chapter(CHOICE, side)
    assert(not offered(ENDINGS[side == "light" and "home" or "light"][1]), "both endings are offered")
    for _, id in ipairs(missions) do
      chapter(id)
    end
    assert(campaign.story_ending == side)
    CHANGES[side]()
    outcomes[side] = outcome()
  end
  return outcomes
end

game.new()
game.save("start")
local straight, saved = play_story(false), play_story(true)
for side in pairs(ENDINGS) do
  assert(straight[side] == saved[side], ("%s: %s, but with saves %s"):format(side, straight[side], saved[side]))
end
assert(bram_pulled > 20000, "Bram took no share of the station")

local function skip_talk()
  for _ = 1, 100 do
    if not player.talk then return end
    player.answer()
  end
  error("the conversations never ended")
end

local function ships_in(kept, found)
  for _, value in pairs(kept) do
    if type(value) == "table" then
      ships_in(value, found)
    elseif type(value) == "userdata" then
      found[#found + 1] = value
    end
  end
  return found
end

-- Giving up, once the mission has made its ships, leaves none of them, pays nothing, and lets the player try again.
local function give_up(id)
  game.load(id)
  local bar = player.port
  accept(id)
  for _ = 1, 4000 do
    if #ships_in(autoplay.find(id).m, {}) > 0 then
      break
    end
    skip_talk()
    autoplay.drive(autoplay.find(id))
    sim.wait(0.25)
  end
  local ships, credits = ships_in(autoplay.find(id).m, {}), player.credits
  assert(ships[1].alive, id)
  assert(player.abort(id))
  for _, ship in ipairs(ships) do
    assert(not ship.alive, id .. " left a ship behind")
  end
  assert(player.credits == credits and not autoplay.find("story_again"))
  assert(player.port == bar or player.travel(bar))
  assert(offered(id), id .. " is not offered again")
end

for _, missions in ipairs({ SHARED, ENDINGS.light, ENDINGS.home }) do
  for _, id in ipairs(missions) do
    give_up(id)
  end
end

-- A player who only watches loses the race and the liner, is led back to the bar, and can then win.
for id, system in pairs({ story_02_first_line_on = "verge", story_04_runaway = "meridian" }) do
  game.load(id)
  accept(id)
  local done, why = autoplay.play(id, {
    drivers = { race = function() end, catch = function() autoplay.fly_in(system) end }, patience = 120,
  })
  assert(not done and player.mission(id) == "failed", why)
  assert(autoplay.play("story_again"))
  play(id, false)
end

-- Guns do not break the boom.
game.load("story_08_the_boom")
accept("story_08_the_boom")
player.takeoff()
local hulk = autoplay.find("story_08_the_boom").m.hulks[1]
player.ship:attack(hulk)
for _ = 1, 200 do
  if player.message:find("plating") then
    break
  end
  sim.wait(0.25)
end
assert(player.message:find("plating") and hulk.health == 1)
assert(player.ship.health < 1, "the boom did not fire back")

print("story: ok")
