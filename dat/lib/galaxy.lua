-- Helpers for system files: each region's skies, the kinds of planet, and the usual sorts of traffic.
local galaxy = {}

-- Each is a haze and a glow.
local SKIES = {
  hearth = { { "#1b4470", "#8a3f63" }, { "#1d4a6b", "#8a6444" }, { "#23407a", "#7c4a78" } },
  foundries = { { "#4a2418", "#a04e1c" }, { "#3d2620", "#9a3a20" }, { "#44301a", "#96621e" } },
  market = { { "#3c2062", "#9a6c30" }, { "#48205a", "#a2486a" }, { "#2e2468", "#94508c" } },
  graves = { { "#222a36", "#4e4a6c" }, { "#202e32", "#4c5e62" }, { "#292638", "#5c5068" } },
  lamps = { { "#0e3840", "#2c8078" }, { "#0e3048", "#38788c" }, { "#103a36", "#76784a" } },
  snarl = { { "#3a121c", "#8c2428" }, { "#2e1a16", "#66621e" }, { "#321228", "#84263e" } },
}

-- Each region has its own kind of nebula and of star, so that a pilot knows it at a glance.
local LOOKS = {
  hearth = { pattern = "clouds", sun = "#ffe6b0", sun_size = 1 },
  foundries = { pattern = "streams", sun = "#ff7a30", sun_size = 3.2 },
  market = { pattern = "spiral", sun = "#fff4ff", sun_size = 0.9 },
  graves = { pattern = "band", sun = "#c4d4f0", sun_size = 0.35 },
  lamps = { pattern = "curtains", sun = "#a0f0ff", sun_size = 1.7 },
  snarl = { pattern = "tangle", sun = "#ff5a48", sun_size = 0.7 },
}

local PLANETS = {
  farm = { sea_level = 0.44, clouds = 0.35, sea = "#1f5a8a", lowland = "#5f8a3c", highland = "#d2b45c" },
  forest = { sea_level = 0.47, clouds = 0.4, sea = "#17606e", lowland = "#2a6638", highland = "#86a050" },
  ocean = { sea_level = 0.68, clouds = 0.6, sea = "#16507c", lowland = "#4c8060", highland = "#8ea080" },
  moor = { sea_level = 0.42, clouds = 0.5, sea = "#24343e", lowland = "#4e5636", highland = "#7c5c74" },
  city = { sea_level = 0.42, clouds = 0.2, sea = "#1c6a84", lowland = "#8c8a88", highland = "#e6d6b0" },
  sand = { sea_level = 0.2, clouds = 0, sea = "#8a5a34", lowland = "#b8783e", highland = "#e0c890", air = "#f0b880" },
  ice = { sea_level = 0.4, clouds = 0.2, sea = "#5688aa", lowland = "#b4ccdc", highland = "#f2f8fc", air = "#b8e4ff" },
  lava = { sea_level = 0.4, clouds = 0, sea = "#e8561a", lowland = "#2a2020", highland = "#5c4a42", air = "#ff7a3c" },
  rust = { sea_level = 0.2, clouds = 0, sea = "#42221a", lowland = "#6e3622", highland = "#b87a4c", air = "#b0643c" },
  rock = { sea_level = 0.2, clouds = 0, sea = "#2c2c32", lowland = "#55545a", highland = "#aaa6a0", air = "#000000" },
  gas = { sea_level = 1, clouds = 0.55, sea = "#b07c44", air = "#f0c890" },
  dusk = { sea_level = 0.5, clouds = 0.2, sea = "#0f2c3c", lowland = "#5a3048", highland = "#5c8880", air = "#48c0b4" },
}

---A sky in one of a region's colour schemes. The seed chooses which, as well as the stars.
---@param region "hearth"|"foundries"|"market"|"graves"|"lamps"|"snarl"
---@param seed integer
---@return { seed: integer, haze: string, glow: string, pattern: string, sun: string, sun_size: number }
function galaxy.sky(region, seed)
  local schemes = SKIES[region] or error("no region has the sky '" .. tostring(region) .. "'", 2)
  local scheme = schemes[seed % #schemes + 1]
  local look = LOOKS[region]
  return {
    seed = seed, haze = scheme[1], glow = scheme[2], pattern = look.pattern, sun = look.sun, sun_size = look.sun_size,
  }
end

---Gives a planet the colours, seas and clouds of its kind, except for those that it sets itself.
---@param kind "farm"|"forest"|"ocean"|"moor"|"city"|"sand"|"ice"|"lava"|"rust"|"rock"|"gas"|"dusk"
---@param planet table<string, any>
---@return table<string, any>
function galaxy.planet(kind, planet)
  local look = PLANETS[kind] or error("there is no kind of planet called '" .. tostring(kind) .. "'", 2)
  for field, value in pairs(look) do
    if planet[field] == nil then
      planet[field] = value
    end
  end
  return planet
end

---A freighter that jumps in, calls at a port and jumps out.
---@param ship string
---@param faction string
---@param pos number[]
---@param cargo table<string, integer>
---@return table
function galaxy.hauler(ship, faction, pos, cargo)
  return { ship = ship, faction = faction, ai = "hauler", pos = pos, cargo = cargo }
end

---A boat that goes between the system's own planets and stations.
---@param ship string
---@param faction string
---@param pos number[]
---@param cargo table<string, integer>
---@return table
function galaxy.ferry(ship, faction, pos, cargo)
  return { ship = ship, faction = faction, ai = "trader", pos = pos, cargo = cargo }
end

---Armed ships that make the rounds.
---@param ship string
---@param faction string
---@param pos number[]
---@param count? integer
---@return table
function galaxy.patrol(ship, faction, pos, count)
  return { ship = ship, count = count, faction = faction, ai = "patrol", pos = pos }
end

---Compact miners, which work the rocks near `pos` and unload at `home`.
---@param pos number[]
---@param home number[]
---@param count? integer
---@return table
function galaxy.miners(pos, home, count)
  return { ship = "auger", count = count, faction = "compact", ai = "miner", pos = pos, memory = { home = home } }
end

---A rival tug, which tows the wrecks near `pos` to `home`.
---@param ship string
---@param faction string
---@param pos number[]
---@param home number[]
---@return table
function galaxy.tug(ship, faction, pos, home)
  return { ship = ship, faction = faction, ai = "tug", pos = pos, memory = { home = home } }
end

---A rival tug that sells to the yard at the port `yard`, and waits at `home` when it has no work. It leaves the last
---three wrecks in sight. `habits` adds to its memory, as in `{ wait = 90, quota = 2 }`.
---@param ship string
---@param faction string
---@param pos number[]
---@param home number[]
---@param yard string
---@param habits? table<string, any>
---@return table
function galaxy.rival(ship, faction, pos, home, yard, habits)
  local group = galaxy.tug(ship, faction, pos, home)
  group.memory.yard, group.memory.leaves = yard, 3
  for field, value in pairs(habits or {}) do
    group.memory[field] = value
  end
  return group
end

---Wreckers that lie in wait at `pos`.
---@param ship string
---@param pos number[]
---@param count? integer
---@return table
function galaxy.pirates(ship, pos, count)
  return { ship = ship, count = count, faction = "wreckers", ai = "pirate", pos = pos }
end

return galaxy
