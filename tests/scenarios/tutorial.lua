-- The tutorial, played with a newcomer's controls, and all the ways of straying from it.
local autoplay = require("autoplay")

local function lesson() return autoplay.find("tutorial") end
local function stage() return lesson().stage_id end

local function speed()
  local vel = player.ship.vel
  return math.sqrt(vel.x ^ 2 + vel.y ^ 2)
end

-- Turns toward the marker with whole key presses, and thrusts when it is ahead, up to a modest speed.
local function steer_for_marker(mission)
  local ship, to = player.ship, mission.markers[1].pos
  local distance = ship:distance(to)
  local x = (to.x - ship.pos.x) / distance * 110 - ship.vel.x
  local y = (to.y - ship.pos.y) / distance * 110 - ship.vel.y
  local off = (math.deg(math.atan(y, x)) - ship.heading + 180) % 360 - 180
  local aimed = math.abs(off) < 20
  ship:control({ turn = aimed and 0 or off > 0 and 1 or -1, thrust = aimed and x ^ 2 + y ^ 2 > 30 ^ 2 and 1 or 0 })
end

-- Follows the green pointer, as the learner of tests/bots does.
local function follow_pointer()
  local ship, change = player.ship, player.cue and player.cue.change or vec(0, 0)
  local off = (change:angle() - ship.heading + 180) % 360 - 180
  if change:length() < 18 then
    ship:control({})
  else
    ship:control({ turn = math.abs(off) < 20 and 0 or off > 0 and 1 or -1, thrust = math.abs(off) < 35 and 1 or 0 })
  end
end

local BY_HAND = {
  take_off = function() assert(player.takeoff()) end,
  thrust = function() player.ship:control({ thrust = 1 }) end,
  stop = function() player.ship:control({ thrust = speed() > 30 and -1 or 0 }) end,
  turn = steer_for_marker,
  hook = function(mission)
    steer_for_marker(mission)
    if player.ship:distance(mission.m.wreck) < 280 then
      player.ship:harpoon(mission.m.wreck)
    end
  end,
  wrong_load = function() player.ship:let_go() end,
  winch = function() player.ship:control({ winch = 1 }) end,
  tow = follow_pointer,
  land = follow_pointer,
}

local function play_until(wanted)
  local give_up = sim.time + 200
  while stage() ~= wanted do
    assert(sim.time < give_up, "stuck in " .. stage())
    local _ = player.talk and player.answer(1) or BY_HAND[stage()](lesson())
    sim.wait(0.25)
  end
end

local function finish()
  assert(autoplay.play("tutorial", { drivers = BY_HAND }))
  assert(player.port == "haven" and #player.towed == 1, "the wreck did not come home")
end

local function restart() assert(game.load("start")) end

game.new()
assert(not player.mission("tutorial") and not player.talk, "it began in a game that has no tutorial")
game.new({ tutorial = true, danger = true })
game.save("start")
local stake = player.credits

local function play_through(saving)
  restart()
  local seen, towing_at = {}, nil
  local function note(mission)
    seen[#seen + 1] = mission.stage_id
    towing_at = towing_at or mission.stage_id == "winch" and sim.time
  end
  assert(autoplay.play("tutorial", { drivers = BY_HAND, saving = saving, on_stage = note }))
  local stages = table.concat(seen, " ")
  assert(stages == "welcome take_off thrust stop turn hook winch tow land home", stages)
  assert(towing_at < 60 and sim.time < 120, "it should leave a slow reader half of the time allowed")
  assert(player.sell_salvage(player.towed[1]) and player.credits > stake, "the wreck should be the player's to sell")
  assert(player.receipt.by_hand, "it should end with a berth that was flown by hand")
  return sim.hash(), player.credits
end

local hash, credits = play_through(false)
local saved_hash, saved_credits = play_through(true)
assert(hash == saved_hash and credits == saved_credits, "saving changed the outcome")

-- It can be skipped from its first page.
restart()
assert(#player.talk.pages == 1 and player.answer("skip"))
assert(player.mission("tutorial") == "done" and not player.talk and player.port == "haven")

-- A pilot who cannot stop is shown the assist that can.
restart()
play_until("stop")
player.ship:control({})
sim.wait(13)
assert(stage() == "assist" and speed() > 200)
player.ship:set_assist("match")
sim.wait(4)
assert(stage() == "turn")
player.ship:set_assist("stabilized")
finish()

-- A dropped line goes back to the harpoon.
restart()
play_until("tow")
assert(player.ship:let_go())
sim.tick()
assert(stage() == "hook")
finish()

-- A line on something else must be let go first.
restart()
play_until("hook")
player.ship:hold()
sim.wait(3)
assert(player.ship:harpoon(world.spawn("lifeboat", { pos = { player.ship.pos.x - 150, player.ship.pos.y } })))
sim.wait(2)
assert(stage() == "wrong_load")
finish()

-- A wreck that is shot to pieces is replaced.
restart()
play_until("hook")
local first = lesson().m.wreck
player.ship:attack(first)
for _ = 1, 300 do
  sim.wait(first.alive and 1 or 0)
end
assert(not first.alive and lesson().m.wreck.alive and stage() == "hook")
finish()

-- Landing as soon as the line is on is as good as doing it by the book.
restart()
play_until("winch")
assert(player.travel("haven") and stage() == "home")
finish()

-- Leaving the system ends it, and so does giving it up. Neither leaves the wreck reserved.
restart()
play_until("hook")
local wreck = lesson().m.wreck
assert(player.travel("verge") and player.mission("tutorial") == "done" and not wreck.alive)

restart()
play_until("hook")
wreck = lesson().m.wreck
assert(player.abort("tutorial") and not wreck.reserved and not player.talk)
assert(player.travel("verge") and not wreck.alive and player.mission("tutorial") == "failed")

print("tutorial: ok")
