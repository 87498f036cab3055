-- Says what to do in the site that the player is at, and how the line is bearing the heat.
local loads = require("loads")

local MARGIN = 500 -- m outside a site at which it is shown

---@param ship Ship
---@return Row|false
local function heat_gauge(ship)
  local line = loads.line_of(ship)
  local nodes = line and line.condition < 1 and line.nodes
  if not (line and nodes) then
    return false
  end
  local is_hot = world.exposure(nodes[#nodes // 2 + 1].pos) > 0
  return {
    gauge = is_hot and tr("The line is burning") or tr("The line's strength"), value = line.condition,
    note = tr("{}%", ui.number(100 * line.condition)), tone = is_hot and "danger" or "good",
  }
end

return {
  place = "right",
  order = 50,
  width = 210,

  ---@param ship Ship
  ---@return Row[]?
  show = function(ship)
    local gauge = heat_gauge(ship)
    for _, site in ipairs(world.sites) do
      if ship:distance(site.pos) < site.radius + MARGIN and not ship.arriving then
        return { { label = site.name, tone = "caution" }, site.advice ~= "" and { text = site.advice }, gauge }
      end
    end
    return gauge and { gauge } or nil
  end,
}
