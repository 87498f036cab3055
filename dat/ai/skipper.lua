local jobs = require("jobs")
local pilot = require("pilot")

---The line by which a tug pulls a load, either directly or through one other load that is tied to it.
---@param tug Ship
---@param load Ship
---@return Tether?
local function line_to(tug, load)
  local line = jobs.line_between(tug, load)
  for _, coupling in ipairs(not line and load.tethers or {}) do
    local other = coupling.a == load and coupling.b or coupling.a
    line = line or other and other.disabled and jobs.line_between(tug, other) or nil
  end
  return line
end

---The way that the player is pulling a load, with the share of full thrust as its length.
---@param load Ship
---@param memory { effort: number? }
---@param settings table<string, number>
---@return Vector?
local function with_the_player(load, memory, settings)
  local lead = world.player
  local line = lead and line_to(lead, load)
  if not (lead and line) then
    return nil
  end
  -- A line's tension comes and goes as it bounces, so the skipper answers to its run.
  local effort = math.min(settings.eagerness * line.tension / lead.thrust, 1)
  memory.effort = (memory.effort or 0) + (effort - (memory.effort or 0)) * settings.answer
  return (lead.pos - load.pos):unit() * math.max(memory.effort, 0.001)
end

---The pull that stops a load, and then holds it against any well or current.
---@param ship Ship
---@param load Ship
---@param settings table<string, number>
---@return Vector?
local function against_its_way(ship, load, settings)
  local thrust = 0.0
  for _, line in ipairs(load.tethers) do
    thrust = thrust + (line.a and line.a.title == "crewed" and line.a.thrust or 0)
  end
  local wanted = load.vel / -settings.stopping_time - world.pull(load.pos, load.vel)
  local is_still = load.vel:length() < settings.still and world.pull(load.pos):length() < 0.3
  return not is_still and wanted * (load.mass / math.max(thrust, ship.thrust)) or nil
end

---@param ship Ship
---@return Ship?
local function load_of(ship)
  local load = ship.target
  if not (load and load.disabled and ship:distance(load) < math.huge) then
    return nil
  end
  local is_wanted = ship.duty == "hook" or ship.duty == "pull" or ship.duty == "brake"
  return (is_wanted or ship.duty == "hold" and jobs.line_between(ship, load)) and load or nil
end

return {
  description = "Flies one of the player's tugs. It keeps station, and carries out the player's towing orders.",
  interval = 0.2,
  settings = { eagerness = 1.6, answer = 0.3, stopping_time = 2, still = 3, guard_range = 700, flee_below = 0.5 },

  ---@param ship Ship
  ---@param memory table
  ---@param settings table<string, number>
  think = function(ship, memory, settings)
    local load, leader = load_of(ship), ship.leader
    if load then
      -- Nobody means to brake against the autopilot.
      local duty = ship.duty == "brake" and leader and leader.autopilot and "pull" or ship.duty
      ship:pull(load, duty == "pull" and with_the_player(load, memory, settings)
        or duty == "brake" and against_its_way(ship, load, settings) or nil)
      return
    end
    memory.effort = nil
    ship:let_go()
    local enemy = ship.duty == "attack" and ship.target
      or ship.duty == "guard" and leader and pilot.attacker(leader, settings.guard_range)
    if enemy and not enemy.disabled and enemy ~= ship and ship.armed then
      pilot.fight(ship, memory, enemy, settings.flee_below)
    elseif leader and ship.duty ~= "hold" then
      ship:follow(leader)
    else
      ship:hold()
    end
  end,
}
