-- Makes the last few hundred metres of a tow differ from job to job, since the berth itself never moves.
local jobs = require("jobs")

local harbours = {}

local CHANCE = 0.6
local FAR = 2000 -- m. Nothing is put in the way of a player who is nearer to the berth than this.

---Each takes the berth and the unit vector from it toward the load's side, and returns the yard's warning.
---@alias Trouble fun(m: table, berth: Berth, out: Vector): Text

---@type Trouble
local function tide(_, berth, out)
  local vel = out:rotated(jobs.pick({ 90, -90 })) * math.random(35, 50)
  world.current({ pos = berth.pos + out * 330, radius = 330, vel = vel, drag = 0.2 })
  return tr("There is a tide across the way in. Aim upstream of the berth.")
end

---@type Trouble
local function inflow(_, berth, out)
  world.current({ pos = berth.pos + out * 150, radius = 380, vel = out * -math.random(100, 130), drag = 0.15 })
  return tr("There is a current running through the berth. It will hurry your load in, so hold it back.")
end

---@type Trouble
local function spill(m, berth, out)
  m.scenery = m.scenery or {}
  for place = 1, 3 do
    local pos = berth.pos + out * (170 + 170 * place) + out:rotated(90) * jobs.pick({ 1, -1 }) * math.random(70, 130)
    m.scenery[#m.scenery + 1] = world.spawn("small_rock", { pos = pos, spin = math.random(-20, 20) })
  end
  return tr("Somebody has spilled rocks about the way in. Keep to the centre line.")
end

---A handler for `tether`. When the player first hooks one of a job's loads, it may trouble the berth at `m.port`.
---@param m table
---@param e Event
function harbours.stir(m, e)
  local port = m.port and world.port(m.port)
  if m.stirred or not port or e.ship ~= player.ship or not e.target.reserved then
    return
  end
  m.stirred = true
  local berth = port.berths[1]
  if not berth or port.system ~= world.system or player.ship:distance(berth.pos) < FAR or math.random() > CHANCE then
    return
  end
  local axis = vec(1, 0):rotated(berth.heading)
  local out = axis * ((e.target.pos - berth.pos):dot(axis) < 0 and -1 or 1)
  -- The same trouble never comes twice running.
  local troubles = { tide, inflow, spill }
  local last = campaign.harbour_trouble or math.random(#troubles)
  campaign.harbour_trouble = (last + math.random(#troubles - 1) - 1) % #troubles + 1
  player.tell(tr("{}: {}", port.name, troubles[campaign.harbour_trouble](m, berth, out)))
end

return harbours
