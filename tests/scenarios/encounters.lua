-- Each chance encounter is played, given up and left behind. Then a long journey shows how often they come.
local autoplay = require("autoplay")

local SHELTERED, LAWLESS = "verge", "meridian"
local ALL = {
  "mayday", "false_mayday", "wreckers_toll", "runaway_pods", "stolen_trader", "falling_rock", "tug_wager",
  -- The expert plays these to their ends, in tests/bots/lib/tale_encounters.lua.
  "man_overboard", "wound_up", "live_freight", "dropped_stitch", "learner_plates", "hold_this", "going_round",
  "limpets",
}
local LAWLESS_ONLY = { false_mayday = true, wreckers_toll = true, limpets = true }
local FAR_ONLY = { hold_this = true, going_round = true }

local function offered(id)
  for _, offer in ipairs(player.offers) do
    if offer.id == id then
      return true
    end
  end
  return false
end

local function encounters_here()
  local ids = {}
  for _, id in ipairs(ALL) do
    ids[#ids + 1] = (offered(id) or player.mission(id) == "active") and id or nil
  end
  return ids
end

local function jump_to(system)
  local give_up = sim.time + 600
  while not autoplay.head_for(system) do
    assert(player.ship.alive and sim.time < give_up, "did not reach " .. system)
    sim.wait(0.25)
  end
  sim.wait(0.05)
end

local function wait_for_end(id)
  for _ = 1, 500 do
    sim.wait(player.mission(id) == "active" and 1 or 0)
  end
  return player.mission(id)
end

-- Saves a game in which the player has just entered a system, and nothing has come of it.
local function prepare(system)
  game.new({ danger = true })
  jump_to(system)
  local give_up = sim.time + 36000
  while campaign.encounter do
    assert(sim.time < give_up, "never came to " .. system .. " with no encounter")
    jump_to(world.chart(system).links[1])
    jump_to(system)
  end
  game.save(system)
end

-- Calls for an encounter as the dispatcher does, and takes it up.
local function meet(id, system)
  assert(game.load(system or LAWLESS_ONLY[id] and LAWLESS or SHELTERED))
  campaign.encounter = id
  sim.tick()
  assert(player.mission(id) == "active" or player.accept(id))
end

local function ships_of(id)
  local ships = {}
  for key, value in pairs(autoplay.find(id).m) do
    for _, ship in ipairs((key == "pods" or key == "mines") and value or { value }) do
      ships[#ships + 1] = tostring(ship):find("^ship") and ship or nil
    end
  end
  assert(#ships > 0, id .. " has no ships")
  return ships
end

local function pull_rock_aside(mission)
  local rock, port = mission.m.rock, world.port(mission.m.port).pos
  if autoplay.hook(rock) then
    player.ship:tow(rock, { rock.pos.x + (port.y - rock.pos.y), rock.pos.y - (port.x - rock.pos.x) })
  end
end

local DRIVERS = {
  wreckers_toll = { challenge = function(mission) assert(player.hail(mission.m.raider)) end },
  runaway_pods = { chase = function(mission) autoplay.hook(mission.m.handle) end },
  stolen_trader = { chase = function(mission) player.ship:follow(mission.m.raider) end },
  falling_rock = { deflect = pull_rock_aside },
}

-- Plays one twice, the second time with a save at every stage. Returns what it paid beyond its reward, and that reward.
local function play(id, choices, system)
  local outcomes = {}
  for i, saving in ipairs({ false, true }) do
    meet(id, system)
    local before, reward = player.credits, autoplay.find(id).reward
    local done, why = autoplay.play(id, { saving = saving, choices = choices, drivers = DRIVERS[id] })
    assert(done, id .. ": " .. tostring(why))
    outcomes[i] = { hash = sim.hash(), extra = player.credits - before - reward, reward = reward }
  end
  assert(outcomes[1].hash == outcomes[2].hash and outcomes[1].extra == outcomes[2].extra, id .. ": saving changed it")
  return outcomes[1].extra, outcomes[1].reward
end

prepare(SHELTERED)
prepare(LAWLESS)

for _, id in ipairs({ "mayday", "false_mayday", "runaway_pods", "stolen_trader", "falling_rock", "tug_wager" }) do
  local extra, reward = play(id)
  assert(extra == 0 and reward >= 900, id .. " did not pay its fee")
end
assert(play("stolen_trader", nil, LAWLESS) == 0)
assert(play("tug_wager", { terms = "bet" }) == 1000, "the bet should pay two to one")
assert(play("wreckers_toll", { challenge = "pay" }) == -150, "the toll should be paid once")
assert(play("wreckers_toll", { challenge = "favour" }) == 0 and world.standing("wreckers") > -50)
assert(play("wreckers_toll", { challenge = "fight" }) == 0 and world.standing("wreckers") < -50)

-- Giving one up, or flying on, leaves nothing behind.
for _, id in ipairs(ALL) do
  for _, aborting in ipairs({ true, false }) do
    meet(id)
    local system = world.system
    local _ = player.talk and player.answer()
    sim.wait(5)
    local ships = ships_of(id)
    if aborting then
      assert(player.abort(id))
      for _, ship in ipairs(ships) do
        assert(not ship.reserved and (not ship.alive or ship.disabled), id .. " left a ship about")
      end
    end
    jump_to(world.chart(system).links[1])
    assert(player.mission(id) ~= "active" and not player.talk, id .. " followed the player")
    for _, ship in ipairs(ships) do
      assert(not ship.alive, id .. " kept a ship")
    end
  end
end

-- One that is accepted and then ignored ends by itself.
for _, id in ipairs({ "mayday", "runaway_pods", "stolen_trader", "falling_rock", "tug_wager" }) do
  meet(id)
  local _ = player.talk and player.answer()
  assert(wait_for_end(id) == "failed" and player.ship.alive, id .. " did not lapse")
end

-- A pilot who does not fight back is robbed, and lives.
meet("stolen_trader")
local chase_limit = sim.time + 3600
while autoplay.find("stolen_trader").stage_id == "chase" do
  assert(sim.time < chase_limit, "the chase never ended")
  DRIVERS.stolen_trader.chase(autoplay.find("stolen_trader"))
  sim.wait(0.25)
end
player.ship:hold()
assert(wait_for_end("stolen_trader") == "failed" and player.credits == 2250, "the thief should take a tenth")
sim.wait(15)
assert(player.ship.alive and not player.ship.disabled, "a new pilot was killed near home")

-- The toll collector does not wait for ever.
meet("wreckers_toll")
sim.wait(30)
assert(autoplay.find("wreckers_toll").m.raider:attitude(player.ship) == "hostile")

-- Back and forth between two systems near home, answering nothing.
local ENTRIES = 80
game.new({ danger = true })
local met, kinds, last_met, news = 0, 0, {}, {}
for entry = 1, ENTRIES do
  jump_to(entry % 2 == 1 and SHELTERED or "alder")
  local here = encounters_here()
  local id = here[1]
  assert(#here <= 1 and id == campaign.encounter and not LAWLESS_ONLY[id or ""], table.concat(here, " and "))
  if id then
    assert(not FAR_ONLY[id], id .. " came outside its region")
    assert(sim.time > (last_met[id] or -math.huge) + 700, id .. " came again too soon")
    met, kinds, last_met[id] = met + 1, kinds + (last_met[id] and 0 or 1), sim.time
  end
  news[player.message:match("^News: .*") or ""] = true
end
assert(met > ENTRIES / 8 and met < ENTRIES * 3 / 8 and kinds >= 4, met .. " encounters")
local headlines = 0
for headline in pairs(news) do
  headlines = headlines + (headline ~= "" and 1 or 0)
end
assert(headlines >= 8, "the news has dried up")

-- None is chosen for a system in which a mission sets its scene on arrival.
for seed = 1, 16 do
  game.new({ danger = true, seed = seed })
  assert(player.begin_mission("story_02_first_line_on"))
  jump_to("verge")
  local _ = player.talk and player.answer()
  sim.wait(1)
  assert(autoplay.find("story_02_first_line_on").stage_id == "race" and not campaign.encounter)
end

-- A game with no danger has none.
game.new()
campaign.encounter = "mayday"
jump_to(SHELTERED)
assert(#encounters_here() == 0)

print(("%d encounters in %d entries"):format(met, ENTRIES))
print("encounters: ok")
