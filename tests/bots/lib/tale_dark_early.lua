-- The first eight missions of the Dark, with the stages that only saves from release 0.1 reach.
local autoplay, tale = require("autoplay"), require("tale")

local clamp = require("loads").within
local function turn(from, to) return (to - from + 180) % 360 - 180 end

-- Gets round to the side of a load that `way` points at, and pulls with a share of full thrust. It never draws away
-- fast enough to snatch. `swing` is the sideways speed, in m/s, that keeps up with a `way` that is turning.
local function lean(load, way, effort, winch, swing)
  local ship = player.ship
  local out, relative, most = (ship.pos - load.pos):unit(), ship.vel - load.vel, ship.thrust / ship.mass
  local side, off = out:rotated(90), turn(out:angle(), way:angle())
  local parting = (math.abs(off) < 50 or ship:distance(load) < load.reach + 90) and 22 or 0
  local wanted = out * clamp((parting - relative:dot(out)) * most / 14, effort * most)
    + side * (clamp(off * 1.5, 70) + (swing or 0) - relative:dot(side)) * 3
  local along = wanted:rotated(-ship.heading) / most
  ship:control({
    thrust = along.x, strafe = along.y / 0.6, turn = clamp(turn(ship.heading, out:angle()) / 12, 1), winch = winch,
  })
end

local function line_to(length)
  local over = player.ship.tethers[1].length - length
  return math.abs(over) > 15 and clamp(over, 1) or 0
end

local function hold_the_wire(mission, trip)
  local m = mission.m
  if tale.hook(trip, m.sinker) then
    lean(m.sinker, m.stand - m.sinker.pos, 0.4, line_to(m.sinker:distance(m.stand)))
  end
end

local function idle(mission) autoplay.fly_in(mission.goal.system or world.system) end

local drivers = {
  story_02_first_line_on = {
    claim = function(_, trip) tale.steer(trip, player.ship.vel * -0.3) end,
    war = function(mission, trip)
      local m = mission.m
      if autoplay.has_in_tow(m.van) then return lean(m.van, m.ring - m.van.pos, 1) end
      tale.fly_to(trip, m.van.pos + m.way * 180, m.van.vel)
      player.ship:harpoon(m.van)
    end,
  },
  story_03_the_log = {
    spin = function(mission, trip)
      local tender = mission.m.tender
      if tale.hook(trip, tender) then lean(tender, vec(1, 0), 0.25) end
    end,
  },
  story_04_runaway = {
    catch = function(mission, trip)
      local liner = mission.m.liner
      if tale.hook(trip, liner) then lean(liner, liner.vel * -1, 1) end
    end,
  },
  story_05_two_pulls = {
    play = function(mission, trip)
      local m = mission.m
      if tale.hook(trip, m.buoy) then
        lean(m.buoy, player.ship.pos - m.buoy.pos, 0.4, m.is_wanting_line and -1 or line_to(130))
      end
    end,
  },
  story_06_convoy = {
    cross = function(mission, trip)
      local m = mission.m
      trip.is_off = trip.is_off or m.clear_for > 15
      if not trip.is_off then return tale.steer(trip, player.ship.vel * -0.5) end
      -- A string that has fouled the berth is hooked by whichever barge is nearest, and left to the autopilot.
      trip.off_at = trip.off_at or sim.time
      if sim.time < trip.off_at + 60 then return tale.haul(trip, mission.goal.ships[1], "cinder_works") end
      if not player.loads[1] then return tale.hook(trip, mission.goal.ships[1]) end
      if not autoplay.head_for("cinder_works") and not player.autopilot then
        tale.haul(trip, player.ship.tethers[1].b, "cinder_works")
      end
    end,
  },
  story_07_alive = { trip = hold_the_wire, trip_again = hold_the_wire },
  story_08_the_boom = {
    sling = function(mission, trip)
      local m = mission.m
      if m.thrown_at then return tale.fly_to(trip, m.post.pos + { 0, 450 }) end
      if not tale.hook(trip, m.slag) then return end
      if mission.objective:find("LET GO") and math.abs(m.slag.vel:angle() - 10) < 12 then
        return player.ship:let_go()
      end
      local ahead = (m.slag.pos - m.post.pos):unit():rotated(90)
      local swing = m.slag.vel:dot(ahead) * player.ship:distance(m.slag) / m.slag:distance(m.post)
      lean(m.slag, ahead:rotated(-15), m.slag.vel:length() > 135 and 0.2 or 0.8, line_to(130), swing)
    end,
    -- The boom lies due east of the slag.
    throw = function(mission, trip)
      local slag = mission.m.slag
      if autoplay.has_in_tow(slag) and slag.vel.x > 150 then
        player.ship:let_go()
      elseif autoplay.has_in_tow(slag) then
        lean(slag, vec(1, 0), 1)
      elseif slag.vel.x > 60 then
        tale.fly_to(trip, { 2000, 3400 }, nil, 200)
      else
        tale.hook(trip, slag)
      end
    end,
    through = function(_, trip) tale.steer(trip, player.ship.vel * -1) end,
  },
}

local function play_the_race()
  local id, price = "story_02_first_line_on", world.port("verge_station").salvage
  tale.fail_once(id, { race = idle }, { choices = { letters = "sold" } })
  tale.branch(function()
    tale.play(id, { choices = { letters = "sold" } })
    assert(campaign.dark_letters == "sold" and world.port("verge_station").salvage == price)
  end)
  tale.play(id, { choices = { letters = "posted" } })
  assert(world.port("verge_station").salvage > price)
end

local function play_the_log()
  for _, choice in ipairs({ "left", "taken" }) do
    local function play()
      local raiders
      tale.play("story_03_the_log", { choices = { log = choice }, drivers = { run = function(mission, trip)
        raiders = mission.m.raiders
        tale.drive(mission, trip)
      end } })
      assert(campaign.dark_log == choice and (raiders ~= nil) == (choice == "taken"))
    end
    if choice == "left" then tale.branch(play) else play() end
  end
end

local function play_the_liner()
  local id, spare = "story_04_runaway", nil
  tale.fail_once(id, { catch = idle })
  -- The landing key must not stop her.
  tale.fail_once(id, { catch = function(mission, trip)
    if trip.is_hooked or tale.hook(trip, mission.m.liner) then
      trip.is_hooked = true
      assert(not player.land())
    end
  end })
  tale.play(id, { drivers = { anchor = function(mission, trip)
    spare = mission.m.spare
    tale.drive(mission, trip)
  end } })
  assert(spare < 300, "she stopped out of sight of the store")
end

-- Shoots at the boom until told that it is no use. Returns whether the boom fired back.
local function shoot_the_boom()
  assert(player.accept("story_08_the_boom") and player.takeoff())
  local hulk, was_told, was_hit = autoplay.find("story_08_the_boom").m.hulks[1], false, false
  for _ = 1, 240 do
    tale.fight(hulk)
    sim.wait(0.1)
    was_told, was_hit = was_told or autoplay.find("story_08_the_boom").m.firsts, was_hit or player.ship.health < 1
    if was_told and was_hit then break end
  end
  assert(was_told and hulk.health > 0.999 and not hulk.disabled, "guns marked the boom")
  return was_hit
end

local function play_the_boom()
  local id = "story_08_the_boom"
  assert(not player.accept(id), "a lone Dray was given the slag")
  tale.equip({ hull = "capstan" })
  assert(player.teleport("vane_yard"))
  tale.branch(function() assert(shoot_the_boom(), "the boom did not fire back") end)
  tale.branch(function()
    campaign.dark_log = "left"
    assert(not shoot_the_boom(), "Gannet forgot the log")
  end)
  -- With Dunnock's welds one hit is enough, and a throw that misses brings another lump.
  tale.branch(function()
    local has_missed = false
    campaign.dark_dunnock = "freed"
    tale.play(id, { drivers = { sling = function(mission, trip)
      assert(not mission.m.cracked)
      if not has_missed and mission.m.slag.vel.x < -120 then
        has_missed = player.ship:let_go()
      else
        mission.objective = has_missed and mission.objective or ""
        drivers[id].sling(mission, trip)
      end
    end } })
    assert(has_missed)
  end)
  tale.play(id)
end

local function play()
  tale.play("story_01_still_warm")
  play_the_race()
  play_the_log()
  play_the_liner()
  tale.play("story_05_two_pulls")
  tale.play("story_06_convoy")
  tale.branch(function()
    tale.play("story_07_alive", { choices = { custody = "freed" } })
    assert(campaign.dark_dunnock == "freed")
  end)
  tale.play("story_07_alive", { choices = { custody = "held" } })
  assert(player.has_outfit("relic_presentation_winch") and #player.hangar == 0)
  play_the_boom()
end

return { drivers = drivers, play = play }
