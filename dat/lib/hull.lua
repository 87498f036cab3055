-- Helpers for ship files.
local hull = {}

---@class Nozzle
---@field at number[] Its mouth, in radii: x forward and y to the left.
---@field width number

---Lists nozzles given as `{ x, y, width }`. Each one off the centre line gets its twin on the other side.
---@param ... number[]
---@return Nozzle[]
function hull.mirrored(...)
  local nozzles = {}
  for _, given in ipairs({ ... }) do
    local x, y, width = table.unpack(given)
    nozzles[#nozzles + 1] = { at = { x, y }, width = width }
    if y ~= 0 then
      nozzles[#nozzles + 1] = { at = { x, -y }, width = width }
    end
  end
  return nozzles
end

return hull
