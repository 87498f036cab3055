local boats = require("work_boats")

local RANGE = 300 -- m from the boat's middle to the seam
local CUT_TIME = 0.9 -- s

---The price of each tonne on the richer side of a seam, or 0 if the wreck's definition cannot be looked up.
---@param wreck Ship
---@param def table?
---@param seam string
---@return number
local function richer_side(wreck, def, seam)
  if not (def and def.seams and def.seams[seam]) then
    return 0
  end
  local best = 0.0
  for _, first in ipairs(def.seams[seam].between) do
    local side, seen, price, mass = { first }, { [first] = true }, 0.0, 0.0
    for _, id in ipairs(side) do
      price, mass = price + def.sections[id].price, mass + def.sections[id].mass
      for other in pairs(wreck.seams) do
        local a, b = table.unpack(def.seams[other].between)
        local beyond = a == id and b or b == id and a
        if other ~= seam and beyond and not seen[beyond] then
          side[#side + 1], seen[beyond] = beyond, true
        end
      end
    end
    best = math.max(best, price / mass)
  end
  return best
end

---Of a wreck's seams in range, the one that frees the richest piece, or failing that the nearest.
---@param ship Ship
---@param wreck Ship
---@return string?
local function best_seam(ship, wreck)
  local def = next(wreck.seams) and world.def("objects", wreck.hull) or nil
  local best, most, least = nil, -1.0, RANGE
  for id in pairs(wreck.seams) do
    local gap = ship:distance(assert(wreck:seam_pos(id)))
    local rate = gap <= RANGE and richer_side(wreck, def, id) or -2
    if rate > most or rate == most and gap < least then
      best, most, least = id, rate, gap
    end
  end
  return best
end

---The boat's target if that has a seam in range, and otherwise the nearest wreck that has.
---@param ship Ship
---@return Ship? wreck, string? seam
local function choose_cut(ship)
  local wrecks = ship:nearby({ kind = "wreck", range = RANGE + 500 })
  if ship.target and ship.target.kind == "wreck" then
    table.insert(wrecks, 1, ship.target)
  end
  for _, wreck in ipairs(wrecks) do
    local seam = best_seam(ship, wreck)
    if seam then
      return wreck, seam
    end
  end
  return nil, nil
end

---Parts the seam, and returns the loose piece that is worth most for its weight, if anything came away.
---@param ship Ship
---@param wreck Ship
---@param seam string
---@return Ship?
local function shear(ship, wreck, seam)
  local pieces = wreck:cut(seam)
  local prize, most = nil, -1.0
  for _, piece in ipairs(#pieces > 1 and pieces or {}) do
    local rate = assert(world.appraise(piece)).worth / piece.mass
    if not piece.fixed and rate > most then
      prize, most = piece, rate
    end
  end
  for _, piece in ipairs(prize and pieces or {}) do
    local line = piece ~= prize and boats.line_to(ship, piece)
    if line then
      line:cut()
    end
  end
  return prize
end

---@param ship Ship
---@param memory table
local function work_blades(ship, memory)
  local pos = memory.wreck:seam_pos(memory.seam)
  -- A cut that has begun is allowed a little drift.
  if not pos or ship:distance(pos) > 1.2 * RANGE then
    ship:deactivate("shears")
    return
  end
  for _, side in ipairs({ 0.3, -0.3 }) do
    local blade = ship.pos + (vec(0.9, side) * ship.radius):rotated(ship.heading)
    world.effect("beam", blade, { to = pos, size = 25, colour = "#b8ffd8" })
  end
  world.effect("sparks", pos, { size = 40, colour = "#ffc060" })
  if world.time >= memory.cut_at then
    memory.prize = shear(ship, memory.wreck, memory.seam)
    memory.wreck = nil
    if memory.prize then
      ship:set_target(memory.prize)
    else
      ship:deactivate("shears")
    end
  end
end

return {
  name = "Shears",
  kind = "gear",
  size = "medium",
  description = "Parts a seam within 300 m in a second, and harpoons the piece that is worth most for its weight. \z
    The rest can stay for somebody with a bigger boat.",
  price = 7000,
  sold_at = { "tow_gear" },
  mass = 2,
  active = { cooldown = 2, energy = 40, duration = 4 },
  on = {
    ---@param ship Ship
    ---@param memory table
    ---@return boolean started, Text? refusal
    activate = function(ship, _, memory)
      memory.wreck, memory.seam = choose_cut(ship)
      if not memory.wreck then
        return false, tr("There is no seam within {} m. Look for a line of yellow welds.", RANGE)
      end
      memory.cut_at = world.time + CUT_TIME
      return true
    end,
    deactivate = function(_, _, memory) memory.wreck, memory.prize, memory.fired = nil, nil, nil end,

    ---@param ship Ship
    ---@param memory table
    pulse = function(ship, _, memory)
      if memory.wreck then
        work_blades(ship, memory)
      end
      if memory.prize and boats.line_to(ship, memory.prize) then
        ship:deactivate("shears")
      elseif memory.prize and not memory.fired then
        -- The harpoon may still be reloading, so it is tried until it fires.
        memory.fired = ship:harpoon(memory.prize)
      end
    end,

    ---The rest of the wreck may be in the harpoon's way. The line is then passed on to the right piece.
    ---@param ship Ship
    ---@param e Event
    ---@param memory table
    tether = function(ship, e, memory)
      if memory.fired and e.target ~= memory.prize and e.tether.intact then
        world.tether(ship, memory.prize, boats.material_of(ship, e.tether))
        e.tether:cut()
        ship:deactivate("shears")
      end
    end,
  },
}
