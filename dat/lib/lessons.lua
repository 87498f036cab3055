-- The tricks that are taught after the tutorial, each when it is first needed. `missions/lessons.lua` decides when, and
-- `hud/lesson.lua` shows the words.

---@class Lesson
---@field id string
---@field is_due fun(ship: Ship): any
---@field words fun(key: fun(name: string): Text): Text

local FAR = 1500 -- m
local FIGHT = 1200 -- m
local HEAVY = 4 -- Times the tug's mass.

---@param ship Ship
---@return boolean
local function has_far_marker(ship)
  for _, mission in ipairs(player.missions) do
    local marker = mission.markers[1]
    if marker and marker.ship and marker.system == world.system and ship:distance(marker.ship) > FAR then
      return true
    end
  end
  return false
end

---@param range number
---@return Cue?
local function cue_within(range)
  local cue = player.cue
  return cue and cue.berth and not player.autopilot and cue.load:distance(cue.berth.pos) < range and cue or nil
end

---@param ship Ship
---@return boolean
local function is_studying_heavy_wreck(ship)
  local load = player.load_in_view
  return load ~= nil and load.surveyed and not load.reserved and next(load.seams) ~= nil
    and load.mass > HEAVY * ship.mass
end

---@param ship Ship
---@param id string
---@return boolean
local function has_fitted(ship, id)
  for _, outfit in ipairs(ship.outfits) do
    if outfit == id then
      return true
    end
  end
  return false
end

---@type Lesson[]
return {
  {
    id = "fighting",
    is_due = function(ship) return ship:nearest({ attitude = "hostile", disabled = false, range = FIGHT }) end,
    words = function(key)
      return tr("Your line is a better weapon than your gun. Harpoon an enemy with {}, and it stops shooting while \z
        you fire with {}. Or hook a rock, and keep it in the way.", key("harpoon"), key("fire"))
    end,
  },
  {
    id = "go_to",
    is_due = function(ship) return #ship.tethers == 0 and not player.autopilot and has_far_marker(ship) end,
    words = function(key)
      return tr("Press {} and the autopilot flies you to the marker, or to any target, and stops beside it.",
        key("go_to"))
    end,
  },
  {
    id = "braking",
    is_due = function()
      local cue = cue_within(1600)
      return cue and cue.crossing and cue.load.vel:length() > world.rules.berths.catch_speed
    end,
    words = function(key)
      return tr("Too fast for the berth. A rope cannot push: step aside with {} or {}, brake with {}, and let the \z
        load pass you. Then the line holds it back.", key("strafe_left"), key("strafe_right"), key("reverse"))
    end,
  },
  {
    id = "snatch",
    is_due = function(ship)
      local line = ship.tethers[1]
      return line and not player.autopilot and line.tension > world.rules.handling.snatch * line.strength
    end,
    words = function(key)
      return tr("A jerk past the amber notch is a snatch, and costs marks. Tap {} until the line is straight, and \z
        only then hold it.", key("thrust"))
    end,
  },
  {
    id = "open_water",
    is_due = function()
      local cue = player.cue
      return cue and cue.berth and not player.autopilot and cue.load:distance(cue.berth.pos) > 4500
    end,
    words = function(key)
      return tr("It is a long way. In open water, {} tows to the mouth of the berth and hands back. The first {} m \z
        by hand earn the whole bonus.", key("go_to"), world.rules.handling.full_haul)
    end,
  },
  {
    id = "cutting",
    is_due = is_studying_heavy_wreck,
    words = function(key)
      return tr("That is a lot to tow. The green section is worth most for its weight: shoot its yellow seam with {}, \z
        or use a cutting torch, and take just that.", key("fire"))
    end,
  },
  {
    id = "matching",
    is_due = function(ship)
      local load = player.load_in_view
      return load and load == ship.target and #ship.tethers == 0 and load.vel:length() > 40
    end,
    words = function(key) return tr("Press {} to match its velocity. It then holds still for you.", key("match")) end,
  },
  {
    id = "gear",
    is_due = function(ship) return #ship.actives > 0 end,
    words = function(key)
      return tr("Your gear is listed at the bottom right. Press {} to use the first piece.", key("outfit_1"))
    end,
  },
  {
    id = "second_line",
    is_due = function(ship) return #ship.tethers > 0 and has_fitted(ship, "second_line") end,
    words = function(key)
      return tr("Fire your second line with {}, and press it again to let go. {} and {} work its winch.",
        key("second_line"), key("second_reel_in"), key("second_pay_out"))
    end,
  },
}
