-- Plays the story of the player's firm, down both sides of its choice.
local chapters = require("chapters")
local autoplay, firm, hands, tale = require("autoplay"), require("firm"), require("hands"), require("tale")

local RESPONSE = 0.25 -- s
local STILL = vec(0, 0)

local clamp = require("loads").within
local shortened = require("chapters").capped

local function accelerate(wanted, nose, winch)
  local ship = player.ship
  local along, most = wanted:rotated(-ship.heading), ship.thrust / ship.mass
  ship:control({
    thrust = along.x / (along.x > 0 and most or most * 0.8), strafe = along.y / (most * 0.55),
    turn = clamp(chapters.signed(nose:angle() - ship.heading) / 12, 1), winch = winch,
  })
end

local function fly(vel, winch)
  local change = vel - player.ship.vel
  accelerate(change / RESPONSE, change, winch)
end

local function winch_to(length)
  local line = player.ship.tethers[1]
  return line and clamp((line.length - length) / 20, 1) or 0
end

-- Gives a load a velocity. The tug keeps station on the side that it must pull from, and leans on the line there.
local function carry(trip, load, wanted, length)
  if not tale.hook(trip, load) then return end
  local ship, line = player.ship, player.ship.tethers[1]
  local pull = shortened((wanted - load.vel) / 1.5, 25) - world.pull(load.pos, load.vel)
  local out = (ship.pos - load.pos):unit()
  local off = pull:length() > 1 and chapters.signed(pull:angle() - out:angle()) or 0
  local side, drift = out:rotated(90), ship.vel - load.vel
  local slack = line.length - (line.path[1] - line.path[#line.path]):length()
  local lean = math.max(pull:dot(out), 0) * (load.mass + ship.mass) / ship.mass
  local outward = slack > 6 and (math.min(slack, 25) - drift:dot(out)) / RESPONSE or lean - 2 * drift:dot(out)
  local round = (clamp(off * 2.5, 110) - drift:dot(side)) / 0.4
  accelerate(out * outward + side * round - world.pull(ship.pos, ship.vel), out,
    winch_to(length or load.radius / 2 + 110))
end

-- With the clamp-on thruster a light load copies the tug, which is far more exact than the line alone.
local function lead(trip, load, wanted, length)
  if not tale.hook(trip, load) then return end
  hands.use("clamp_thruster")
  fly(load.vel + shortened(wanted - load.vel, 14), winch_to(length))
end

local function toward(load, point, speed) return shortened((point - load.pos) / 4, speed) end

local function crew(order)
  local tug = player.skippers[1] and player.skippers[1].ship
  if tug and tug.duty ~= order then player.order_crew(order) end
end

local function to_mark(mission, trip) tale.haul(trip, mission.m.load, mission.goal.pos) end
local function idle() player.ship:control({}) end

-- A skipper who is keeping station barges a big load about, and gets in the harpoon's way.
local function hook_alone(mission, trip)
  trip.has_told = trip.has_told or player.order_escorts("hold")
  tale.drive(mission, trip)
end

local function gently(mission, trip)
  trip.gentle = 9
  tale.drive(mission, trip)
end

local function foul(mission, trip)
  local m = mission.m
  if tale.hook(trip, m.load) then fly(m.poacher.vel + shortened(m.poacher.pos + { -750, 60 } - player.ship.pos, 35)) end
end

local function prove(mission)
  local m, ship = mission.m, player.ship
  local out, drift = (ship.pos - m.load.pos):unit(), ship.vel - m.load.vel
  local off = chapters.signed(90 - out:angle())
  local lean = math.abs(off) < 30 and ((m.low or 0) + (m.high or 0)) / 200 * ship.thrust / ship.mass or 0
  local way = math.abs(off) < 30 and vec(0, 0) or out:rotated(off > 0 and 90 or -90) * 60
  accelerate(out * lean + (way - drift) * 2, out)
end

local function wickets(mission, trip)
  local m = mission.m
  local short = m.mark.y - m.load.pos.y
  lead(trip, m.load, vec(clamp((m.mark.x - m.load.pos.x) / 3, 25), short > 0 and 32 or -20), 110)
end

local function slide(mission, trip)
  local load, spot = mission.m.load, mission.goal.pos
  local gap = load:distance(spot)
  local miss = (load.pos + load.vel / 0.12 - spot):length()
  if trip.is_thrown or gap < 340 or miss < 25 then
    trip.is_thrown = true
    player.ship:let_go()
    return fly(vec(-80, 30) * (player.ship:distance(load) < 350 and 1 or 0))
  end
  lead(trip, load, (spot - load.pos):unit() * 58, 150)
end

-- Runs at a lot, and steps aside. After a miss it draws the hammer back for another run.
local function sound(mission, trip)
  local hammer, lot, ship = mission.m.hammer, mission.m.unheard[1], player.ship
  local way, gap = (lot.pos - hammer.pos):unit(), hammer:distance(lot)
  if trip.lot ~= lot.serial then trip.lot, trip.aside, trip.is_backing = lot.serial, nil, false end
  if trip.aside then
    ship:deactivate("clamp_thruster")
    fly(shortened(trip.aside - ship.pos, 60), -1)
    if hammer.vel:dot(way) < 15 then trip.aside, trip.is_backing = nil, true end
  elseif trip.is_backing then
    lead(trip, hammer, way * -45, 200)
    trip.is_backing = gap < 750
  elseif gap < 480 and hammer.vel:dot(way) > 45 then
    local side = way:rotated(90)
    trip.aside = hammer.pos + way * 170 + side * (side:dot(ship.pos - hammer.pos) > 0 and 150 or -150)
  else
    lead(trip, hammer, way * 60, 150)
    trip.is_backing = gap < 380
  end
end

-- Makes for where the gap will be by the time that the load is at the rope.
local function through_gap(is_inward)
  return function(mission, trip)
    local m = mission.m
    local middle = m.mark - vec(480, 0):rotated(m.gap)
    local out = m.load.pos - middle
    local bearing = m.gap + math.max(is_inward and out:length() - 480 or 480 - out:length(), 0) * 4 / 45
    local off = chapters.signed(bearing - out:angle())
    local goal = middle + vec(is_inward and math.max(out:length() - 300, 0) or out:length() + 300, 0):rotated(bearing)
    if is_inward and math.abs(off) > 18 and out:length() > 530 then
      goal = middle + vec(820, 0):rotated(out:angle() + clamp(off, 25))
    end
    lead(trip, m.load, toward(m.load, goal, 55), 120)
  end
end

local function whirl(mission, trip)
  local m, ship = mission.m, player.ship
  if autoplay.has_in_tow(m.load) then return carry(trip, m.load, m.safe.vel, 200) end
  if #ship.tethers > 0 then ship:let_go() end
  tale.fly_to(trip, m.safe.pos + (ship.pos - m.safe.pos):unit() * 520, STILL, 150)
  if ship:distance(m.load) < 330 and sim.time > (trip.fired_at or 0) + 1.5 then
    trip.fired_at = ship:harpoon(m.load) and sim.time or trip.fired_at
  end
end

local function hold_post(mission, trip)
  local load, socket = mission.m.load, mission.goal.pos
  trip.is_there = load:distance(socket) < (trip.is_there and 135 or 60)
  crew(trip.is_there and "brake" or "pull")
  carry(trip, load, toward(load, socket, 22))
end

local function herd(mission, trip)
  local m = mission.m
  if not (trip.lighter and trip.lighter.alive) then
    trip.lighter = m.victim and m.victim.alive and m.victim or m.lighters[1]
  end
  tale.haul(trip, trip.lighter, mission.goal.pos)
end

local function hook_by_post(mission, trip)
  local spot = firm.KING_POST + { 60, 150 }
  tale.fly_to(trip, spot, STILL, 120)
  if player.ship:distance(spot) < 40 then player.ship:harpoon(mission.m.load) end
end

local function wrap(mission, trip)
  local ship = player.ship
  if not autoplay.has_in_tow(mission.m.load) then
    trip.turned, trip.bearing, trip.is_wrapped = nil, nil, false
    return hook_by_post(mission, trip)
  end
  local out = ship.pos - firm.KING_POST
  trip.turned = (trip.turned or 0) + chapters.signed(out:angle() - (trip.bearing or out:angle()))
  trip.bearing, out = out:angle(), out:unit()
  trip.is_wrapped = trip.is_wrapped or trip.turned > 500
  if not trip.is_wrapped then
    local is_tight = ship.tethers[1].tension > 300
    return fly(out:rotated(90) * 55 + out * (140 - ship:distance(firm.KING_POST)), is_tight and -1 or 0)
  end
  accelerate(out * (0.5 * ship.thrust / ship.mass) - ship.vel * 2, out)
end

local function moor(mission, trip)
  local load, line = mission.m.load, player.ship.tethers[1]
  if line and #line.path > 2 and not trip.is_clear then player.ship:let_go() end
  trip.is_clear = true
  if autoplay.has_in_tow(load) then crew("pull") end
  carry(trip, load, toward(load, mission.goal.pos, 26), 220)
end

local function shadows(mission, trip)
  local m, line = mission.m, player.ship.tethers[1]
  local is_cooling = line and line.condition < 0.9 and world.exposure((player.ship.pos + m.load.pos) / 2) == 0
  lead(trip, m.load, is_cooling and m.load.vel * 0.5 or (m.mark - m.load.pos):unit() * 50, 110)
end

local function feed(mission, trip)
  local m = mission.m
  local way = m.mark - m.load.pos
  lead(trip, m.load, m.breaker.vel + shortened(way / 10, 45), 200)
end

local function unwind(mission, trip)
  local holder, ship = mission.m.holder, player.ship
  if not tale.hook(trip, holder) then return end
  local out = holder.pos - mission.m.post.pos
  local ahead = holder.pos + out:unit():rotated(-70) * 260
  fly(shortened(ahead - ship.pos, 55), winch_to(120))
end

local function catch(mission, trip)
  local load = mission.m.load
  if autoplay.has_in_tow(load) then crew("brake") end
  carry(trip, load, STILL, 220)
end

local drivers = {
  firm_01_trial_order = { race = to_mark },
  firm_02_mustnt_grumble = { lift = gently, berth = gently },
  firm_03_the_urn = { foul = foul },
  firm_04_the_tender = { proof = prove, wickets = wickets, slide = slide },
  firm_05_sounding = { sound = sound },
  firm_06_picket_line = { soup = through_gap(true), ward = through_gap(false) },
  firm_07_any_fool = { whirl = whirl },
  firm_08_common_king_post = { hold = hold_post },
  firm_09_common_three_lighters = { herd = herd },
  firm_10_common_the_spare = { meet = hook_by_post, war = wrap, moor = moor },
  firm_08_vane_fittings = { shadows = shadows },
  firm_09_vane_appetite = { meet = hook_alone, freighter = feed, scrap = feed },
  firm_10_vane_the_spare = { unwind = unwind, catch = catch, moor = moor },
}

local function is_linked(system)
  return hands.find(world.chart("lee_shore").links, function(link) return link == system end) ~= nil
end

local function give_up()
  player.ship:let_go()
  idle()
end

local function play_the_common()
  assert(is_linked("stile") and not is_linked("lych"))
  assert(world.port("hobbs").salvage > world.port("vane_yard").salvage)
  tale.equip({ crew = { "capstan" } })
  tale.play("firm_08_common_king_post")
  tale.play("firm_09_common_three_lighters")
  tale.equip({ crew = { "capstan", "capstan" } })
  tale.fail_once("firm_10_common_the_spare", { war = give_up })
  tale.play("firm_10_common_the_spare")
  assert(player.port == "firm_spare" and world.port("firm_spare").system == "lee_shore")
  assert(player.travel("adeyemis"))
end

local function play_the_partner()
  assert(is_linked("lych") and not is_linked("stile"))
  assert(world.port("hobbs").faction == "salvors" and world.port("vane_yard").salvage > 1.4)
  tale.play("firm_08_vane_fittings")
  tale.equip({ crew = { "capstan", "capstan" } })
  tale.branch(function()
    tale.play("firm_09_vane_appetite", { choices = { choose = "scrap" } })
    assert(not campaign.firm_spared_wilf)
    tale.fail_once("firm_10_vane_the_spare", { catch = idle })
  end)
  tale.play("firm_09_vane_appetite", { choices = { choose = "lose" } })
  assert(campaign.firm_spared_wilf)
  tale.play("firm_10_vane_the_spare")
  assert(player.port == "firm_spare" and world.port("firm_spare").system == "lych")
  assert(player.travel("own_yard"))
end

local function play()
  tale.equip({ rank = "journeyman", hull = "capstan", gear = { "clamp_thruster", "bridle" } })
  assert(player.teleport("own_yard") and not player.accept("firm_01_trial_order"))
  assert(player.build("yard_deed") and player.teleport("haven"))
  tale.play("firm_01_trial_order")
  tale.play("firm_02_mustnt_grumble")
  tale.play("firm_03_the_urn")
  tale.equip({ rank = "master", hull = "bollard", gear = { "clamp_thruster", "bridle" } })
  tale.play("firm_04_the_tender")
  tale.play("firm_05_sounding")
  tale.play("firm_06_picket_line")
  assert(game.save("before the choice"))
  tale.play("firm_07_any_fool", { choices = { choose = "common" } })
  play_the_common()
  assert(game.load("before the choice"))
  -- The other side is played after an ending of the Dark, which must make no difference.
  campaign.story_ending = "home"
  tale.play("firm_07_any_fool", { choices = { choose = "partner" } })
  play_the_partner()
end

return { drivers = drivers, play = play }
