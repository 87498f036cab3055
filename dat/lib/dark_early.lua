-- What the first eight missions of the Dark share. Their choices are kept in `campaign`: `dark_letters` is "posted" or
-- "sold", `dark_log` is "taken" or "left", and `dark_dunnock` is "held" or "freed".
local dark = {}

---Names a point in `m` as a stage's `pos`, whose declared type is a point.
---@param key string
---@return any
function dark.point(key)
  return "m." .. key
end

---Whether the player is at the controls in this system.
---@param system string
---@return boolean
function dark.is_flying_in(system)
  return world.system == system and not player.port and not player.ship.arriving
end

---Puts up a piece of scenery, which `dark.strike` takes down.
---@param m table
---@param system string
---@param object string
---@param pos Point
---@param heading? number
---@return Ship
function dark.build(m, system, object, pos, heading)
  m.scenery = m.scenery or {}
  m.scenery[#m.scenery + 1] = world.spawn(object, { system = system, pos = pos, heading = heading or 0 })
  return m.scenery[#m.scenery]
end

---Takes the scenery down, since it would otherwise outlast the mission and stand in the way of the next.
---@param m table
function dark.strike(m)
  for _, piece in ipairs(m.scenery or {}) do
    world.remove(piece)
  end
  m.scenery = nil
end

---Removes the currents and hard places that are kept in `m` under these keys. An old save has none of them.
---@param m table
---@param ... string
function dark.lift(m, ...)
  for _, key in ipairs({ ... }) do
    if m[key] then
      m[key]:remove()
      m[key] = nil
    end
  end
end

return dark
