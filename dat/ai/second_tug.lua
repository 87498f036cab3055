local pilot = require("pilot")

---@param from Vector
---@param to Vector
---@return number degrees
local function bearing(from, to)
  return math.deg(math.atan(to.y - from.y, to.x - from.x))
end

---@param tug Ship
---@param load Ship
---@return Tether?
local function line_of(tug, load)
  for _, line in ipairs(load.tethers) do
    if line.a == tug then
      return line
    end
  end
  return nil
end

---The bearing from the load to make for: beside the lead tug, and by steps, so as to go round the load.
---@param ship Ship
---@param load Ship
---@param lead Ship
---@param settings table<string, number>
---@return number degrees, boolean in_place
local function bearing_beside(ship, load, lead, settings)
  local own = bearing(load.pos, ship.pos)
  local off = (bearing(load.pos, lead.pos) - own + 180) % 360 - 180
  off = off - (off > 0 and settings.abreast or -settings.abreast)
  return own + math.max(-settings.step, math.min(off, settings.step)), math.abs(off) < settings.step
end

return {
  description = "Puts a second line on `memory.load`, and pulls when and where the other tug on it does.",
  -- It pulls by trying to stand `lean` metres past the end of its line, when the lead's tension is `full_pull`.
  settings = { line = 340, abreast = 20, step = 50, slack = 25, lean = 45, full_pull = 25000 },

  ---@param ship Ship
  ---@param memory { load: Ship }
  ---@param settings table<string, number>
  think = function(ship, memory, settings)
    local load = memory.load
    if not load or ship:distance(load) == math.huge then
      ship:hold()
      return
    end
    local line = line_of(ship, load)
    if not line then
      ship:tow(load, load.pos)
      return
    end
    if math.abs(line.length - settings.line) > 1 then
      line:reel(settings.line, 30)
    end

    local lead = pilot.tug_of(load, ship)
    local angle, reach = bearing(load.pos, ship.pos), line.length - settings.slack
    if lead then
      local wanted, in_place = bearing_beside(ship, load, lead, settings)
      local effort = math.min(assert(line_of(lead, load)).tension / settings.full_pull, 1)
      angle = wanted
      if in_place and effort > 0.1 then
        reach = math.max(ship:distance(load), line.length) + settings.lean * effort
      end
    end
    angle = math.rad(angle - load.heading)
    ship:follow(load, { reach * math.cos(angle), reach * math.sin(angle) })
  end,
}
