-- Helpers for the files of ships and objects.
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

---Makes a whole outline from its left half, which runs from the nose to the stern.
---@param half number[][] Points as `{ x, y }`, in radii. A point on the centre line is not repeated.
---@return number[][]
function hull.symmetric(half)
  local outline = table.move(half, 1, #half, 1, {})
  for i = #half, 1, -1 do
    local x, y = table.unpack(half[i])
    if y ~= 0 then
      outline[#outline + 1] = { x, -y }
    end
  end
  return outline
end

return hull
