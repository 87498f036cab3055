-- The systems and jobs of the large universe that `towline bench` times. The bench writes a mod with a file for each,
-- named "far_1" and so on, which takes its contents from here.
local universe = {}

local COLUMNS, ROWS = 76, 50
local SPACING = 9 -- light years
local REGION_SIDE = 13 -- systems
local OWNERS = { "guild", "traders", "salvors" }
local GOODS = { "scrap", "alloys", "machinery", "volatiles", "spirits", "water", "grain" }

---@param number integer
---@return string
local function id_of(number)
  return "far_" .. number
end

---The systems lie on a rough grid to the east of the Reach. Each has a port, and the first has a lane to Verge.
---@param number integer
---@return table
function universe.system(number)
  local column, row = (number - 1) % COLUMNS, (number - 1) // COLUMNS
  local links = { number == 1 and "verge" or id_of(column > 0 and number - 1 or number - COLUMNS) }
  if row > 0 and column > 0 and math.random() < 0.6 then
    links[2] = id_of(number - COLUMNS)
  end
  local market = {}
  for _, goods in ipairs(GOODS) do
    market[goods] = math.random(-10, 10) / 10
  end
  local dock = { name = ("Dock %d"):format(number), pos = { 400, 300 }, port = { market = market } }
  return {
    name = ("Far %d"):format(number),
    region = ("Sector %d-%d"):format(column // REGION_SIDE + 1, row // REGION_SIDE + 1),
    pos = { 100 + (column + math.random() * 0.6) * SPACING, (row + math.random() * 0.6) * SPACING },
    links = links,
    faction = OWNERS[(column // REGION_SIDE + row // REGION_SIDE) % #OWNERS + 1],
    stations = { [id_of(number) .. "_dock"] = dock },
  }
end

---Twenty jobs on Haven's board, each to a port anywhere.
---@param number integer
---@return table
function universe.mission(number)
  return {
    offer = { at = "board", port = "haven", repeatable = true, count = 20 },
    setup = function(m)
      m.port = id_of(math.random(COLUMNS * ROWS)) .. "_dock"
      return { title = "Parcel " .. number, cargo = { textiles = 1 }, reward = math.random(100, 9000) }
    end,
    stages = { { deliver = "m.port" } },
  }
end

return universe
