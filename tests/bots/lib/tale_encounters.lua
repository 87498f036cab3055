-- The encounters that are set pieces. They are flown on a plain line, with no gear, since they come unannounced.
local autoplay, tale = require("autoplay"), require("tale")

local RESPONSE = 0.25 -- s in which the expert makes a change of velocity
local STILL = vec(0, 0)

local clamp = require("loads").within
local shortened = require("chapters").capped

-- Gives a load an acceleration: goes round it on a slack line to that side, and then leans on the line.
local function pull(trip, load, wanted)
  if not tale.hook(trip, load) then return end
  local ship, line = player.ship, player.ship.tethers[1]
  local out, path = (ship.pos - load.pos):unit(), line.path
  local off = (wanted:angle() - out:angle() + 180) % 360 - 180
  local slack = line.length - (path[#path] - path[1]):length()
  local is_pulling = math.abs(off) < 50 and wanted:length() > 0.3
  local effort = math.min(wanted:dot(out) * (load.mass + ship.mass), 0.8 * ship.thrust) / ship.mass * RESPONSE
  local outward = not is_pulling and clamp(slack - 20, 15) or slack > 3 and math.min(slack + 3, 14)
    or effort + (line.tension > 50 and 0.5 * (ship.vel - load.vel):dot(out) or 0)
  local round = wanted:length() > 0.3 and clamp(off * 1.3, is_pulling and 35 or 75) or 0
  local change = load.vel + out * outward + out:rotated(90) * round - ship.vel
  if line.length > load.radius + 130 and slack > 8 then
    local along = change:rotated(-ship.heading) / RESPONSE / (ship.thrust / ship.mass)
    ship:control({ thrust = along.x, strafe = along.y * 1.5, winch = 0.6 })
  else
    tale.steer(trip, change - world.pull(ship.pos, ship.vel) * RESPONSE)
  end
end

-- Brings a load to a point that moves at `vel`.
local function bring(trip, load, pos, vel, speed)
  local wanted = vel + shortened((pos - load.pos) / 7, speed)
  pull(trip, load, shortened((wanted - load.vel) / 1.5, 10) - world.pull(load.pos, load.vel))
end

-- Flies to a place beside a load, clear of whatever it is near, and harpoons it from there.
local function hook_from(trip, load, offset)
  local ship = player.ship
  tale.fly_to(trip, load.pos + offset, load.vel, 110)
  if ship:distance(load.pos + offset) < 90 and sim.time > (trip.fired_at or 0) + 1 then
    ship:let_go()
    trip.fired_at = ship:harpoon(load) and sim.time or nil
  end
end

local function pluck(mission, trip)
  local m, ship = mission.m, player.ship
  for i, mine in ipairs(m.mines) do
    if mine.alive then
      local side = vec(0, i == 1 and 1 or -1):rotated(m.trader.heading)
      local out = (ship.pos - m.trader.pos):unit()
      local round = (side:angle() - out:angle() + 180) % 360 - 180
      if autoplay.has_in_tow(mine) then
        if mine.vel:dot(side) > 75 then ship:let_go() end
        tale.steer(trip, shortened(side * 90 - ship.vel, 9))
      elseif m.due[i] then
        tale.fly_to(trip, m.trader.pos + side * 150 + side:rotated(90) * 330, STILL, 130)
      elseif math.abs(round) > 50 then
        tale.fly_to(trip, m.trader.pos + out:rotated(clamp(round, 40)) * 280, STILL, 110)
      else
        hook_from(trip, mine, side * 150)
      end
      return
    end
  end
end

local function ahead(m) return vec(1, 0):rotated(m.heading) end

local DRIVERS = {
  man_overboard = { fetch = function(mission, trip) bring(trip, mission.m.load, mission.m.lock, STILL, 30) end },
  hold_this = { hold = function(mission, trip) bring(trip, mission.m.load, mission.m.mark, STILL, 25) end },
  wound_up = {
    unwind = function(mission, trip)
      local m = mission.m
      if not tale.hook(trip, m.load) then return end
      local out, radius = (player.ship.pos - m.post.pos):unit(), player.ship:distance(m.post)
      local wanted = out:rotated(-90 * m.sense) * 85 + out * clamp((290 - radius) / 1.5, 40)
      tale.steer(trip, shortened(wanted - player.ship.vel, 20))
      if player.ship.tethers[1].length > 130 then player.ship:control({ winch = 1 }) end
    end,
  },
  going_round = {
    hook = function(mission, trip)
      local m = mission.m
      hook_from(trip, m.load, m.load.vel:unit() * 150 + (m.load.pos - m.centre):unit() * 90)
    end,
    climb = function(mission, trip) pull(trip, mission.m.load, mission.m.load.vel:unit() * 5) end,
  },
  limpets = { pluck = pluck },
  live_freight = {
    play = function(mission, trip)
      local m = mission.m
      if m.run_at - world.time < 0.5 and autoplay.has_in_tow(m.load) then return player.ship:control({}) end
      pull(trip, m.load, shortened(((m.hatch - m.load.pos):unit() * 70 - m.load.vel) / 1.5, 25))
    end,
  },
  learner_plates = {
    steady = function(mission, trip)
      local m = mission.m
      pull(trip, m.load, ahead(m) * math.min(21 - m.load.vel:dot(ahead(m)), -0.4))
    end,
    stop = function(mission, trip) pull(trip, mission.m.load, ahead(mission.m) * -12) end,
  },
  dropped_stitch = {
    couple = function(mission, trip)
      local m = mission.m
      bring(trip, m.strays[1], m.tail.pos - ahead(m) * 110, m.tail.vel, 35)
    end,
  },
}

-- Arrives at a beacon, as a pilot does who is hailed, and takes the encounter up.
local function meet(id, system)
  assert(player.teleport(system))
  player.ship:repair()
  player.ship:place({ pos = vec(world.beacons[1]), vel = STILL })
  assert(player.begin_mission(id))
end

-- Returns what it paid, and what it had offered.
local function play(id, system, options)
  meet(id, system)
  local before, fee = player.credits, autoplay.find(id).reward
  tale.play(id, options)
  assert(#player.ship.tethers == 0, id .. " left a load on the line")
  return player.credits - before, fee
end

local function spoil(id, system, drivers, reason)
  tale.branch(function()
    meet(id, system)
    local done, why = tale.finish(id, { drivers = drivers })
    -- Only the last message is reported, and the news may come in on top of the reason.
    assert(not done and why:find("it failed") and (why:find(reason) or why:find("News: ")), ("%s: %s"):format(id, why))
    assert(player.ship.alive and not player.ship.disabled and not player.talk)
  end)
end

local SYSTEMS = {
  { "man_overboard", "verge" }, { "wound_up", "fallow" }, { "live_freight", "pippin" }, { "dropped_stitch", "harrow" },
  { "learner_plates", "alder" }, { "hold_this", "cinder" }, { "going_round", "florin" }, { "limpets", "barrow" },
}

local function idle() player.ship:control({}) end

return {
  drivers = DRIVERS,
  meet = meet, systems = SYSTEMS,
  play = function()
    assert(player.take_outfit("clamp_thruster") and player.take_outfit("bridle"))
    for _, pair in ipairs(SYSTEMS) do
      local paid, fee = play(pair[1], pair[2])
      assert(paid == fee, ("%s paid %d of %d"):format(pair[1], paid, fee))
    end
    tale.branch(function()
      local before = world.standing("lamplighters")
      assert(play("live_freight", "pippin", { choices = { docket = "free" } }) == 0)
      assert(world.standing("lamplighters") > before)
      local paid, fee = play("going_round", "florin", { choices = { terms = "dump" } })
      assert(paid > 0 and paid < fee)
    end)
    spoil("man_overboard", "verge", {
      fetch = function(mission, trip)
        if tale.hook(trip, mission.m.load) then player.ship:control({ thrust = sim.time % 4 < 2 and 1 or -1 }) end
      end,
    }, "unhooked himself")
    spoil("learner_plates", "alder", { steady = idle }, "speeding")
    spoil("hold_this", "cinder", {
      hold = function(mission, trip) pull(trip, mission.m.load, ahead(mission.m) * 20) end,
    }, "blew away")
    spoil("limpets", "barrow", {
      pluck = function(mission, trip)
        if mission.m.lit == 0 then return pluck(mission, trip) end
        tale.fly_to(trip, mission.m.trader.pos + ahead(mission.m) * -200)
      end,
    }, "too near")
  end,
}
