local encounters = require("encounters")

local START, SPEED = 3900, 30 -- m from the port, and m/s
local SAFE_MISS = 900 -- m
local LAST_DITCH = 500 -- m from the port
local LOOK = 0.5 -- s

---How near to the port the rock will come if it is left alone.
---@param m table
---@return number
local function miss_distance(m)
  local port, pos, vel = world.port(m.port).pos, m.rock.pos, m.rock.vel
  local x, y = port.x - pos.x, port.y - pos.y
  if x * vel.x + y * vel.y <= 0 then
    return m.rock:distance(port)
  end
  return math.abs(x * vel.y - y * vel.x) / math.sqrt(vel.x ^ 2 + vel.y ^ 2)
end

---@param m table
local function drop_rock(m)
  local port = world.port(m.port).pos
  local here = encounters.break_journey(0)
  -- A little to one side, so that it never starts on top of a player who is on the way in.
  local bearing = encounters.clear_bearing(port, encounters.bearing(port, here) + 0.2, 2 * LAST_DITCH, START)
  local pos, vel = encounters.step(port, bearing, START), encounters.velocity(bearing, -SPEED)
  m.rock = encounters.spawn({ object = "large_rock", name = "Stray rock", pos = pos, vel = vel })
  mission.timer(LOOK, "look")
end

---@param m table
local function look(m)
  local miss = miss_distance(m)
  if not m.rock.alive or (m.hooked and miss > SAFE_MISS) then
    player.tell("Traffic control: That will miss. You can let go, and we can come out from under the desks.")
    mission.finish()
  elseif m.rock:distance(world.port(m.port).pos) < LAST_DITCH then
    m.rock:damage(m.rock.armour)
    mission.fail("The port blew it up, and lost a lot of windows.")
  else
    if m.hooked then
      mission.objective(tr("Pull it to one side. It misses by {} m, and needs {} m", miss // 10 * 10, SAFE_MISS))
    end
    mission.timer(LOOK, "look")
  end
end

---@type MissionFile
return {
  title = "Nine thousand tonnes, inbound",
  offer = encounters.offer("falling_rock", "control"),
  setup = function(m)
    local port = encounters.nearest_port()
    if not port then
      return false
    end
    m.port = port.id
    local call = tr("Any tug, this is {}. A rock is on final approach and has not booked. You needn't stop it: put a \z
      line on, and pull it to one side.", port.name)
    return { text = call, reward = encounters.fee(1500) }
  end,
  stages = {
    {
      id = "deflect",
      objective = "Match speed with the rock, and put a line on it",
      mark = { "m.rock", "m.port" },
      deadline = (START - LAST_DITCH) / SPEED + 2 * LOOK,
      start = drop_rock,
      timers = { look = look },
      on = { tether = function(m, e) m.hooked = m.hooked or (e.ship == player.ship and e.target == m.rock) end },
    },
  },
  on = encounters.tidy({
    fail = function(m) world.remove(m.rock) end,
    abort = function(m) world.remove(m.rock) end,
  }),
}
