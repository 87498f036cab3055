-- This is a mass driver. Its mouth is at (180, 0), and points along +x. It sends ore to a hopper that lies that way.
local SPEED, INTERVAL = 70, 5 -- m/s, and s between lumps
local MOUTH, FURTHEST = 230, 4000 -- m
local ASTRAY = 120 -- m from the chute's axis at which a hopper is not its own

---@param chute Ship
---@param along number
local function launch(chute, along)
  local ahead = vec(1, 0):rotated(chute.heading)
  world.spawn("site_ore_lump", { pos = chute.pos + ahead * along, vel = ahead * SPEED, spin = along % 50 - 25 })
end

---The stream has been running all along, so it is full when the player arrives.
---@param chute Ship
local function fill_stream(chute)
  local length = FURTHEST
  for _, other in ipairs(chute:nearby({ kind = "structure", range = FURTHEST, most = 100 })) do
    local offset = (other.pos - chute.pos):rotated(-chute.heading)
    if other.hull == "site_ore_hopper" and offset.x > 0 and math.abs(offset.y) < ASTRAY then
      length = math.min(length, offset.x)
    end
  end
  for along = MOUTH + SPEED * INTERVAL, length < FURTHEST and length - MOUTH or 0, SPEED * INTERVAL do
    launch(chute, along)
  end
end

return {
  name = "Ore chute",
  kind = "structure",
  radius = 180,
  friction = 0.15,
  sprite = "gfx/objects/site_ore_chute.svg",
  shape = {
    { -0.994, 0.167 }, { -0.889, 0.311 }, { -0.472, 0.311 }, { -0.306, 0.211 }, { 0.667, 0.211 },
    { 0.806, 0.278 }, { 0.944, 0.278 }, { 0.994, 0.2 }, { 0.994, -0.2 }, { 0.944, -0.278 },
    { 0.806, -0.278 }, { 0.667, -0.211 }, { -0.306, -0.211 }, { -0.472, -0.311 }, { -0.889, -0.311 },
    { -0.994, -0.167 },
  },
  on = {
    ---@param chute Ship
    ---@param memory { due: number? }
    pulse = function(chute, _, memory)
      if not memory.due then
        fill_stream(chute)
      end
      if world.time >= (memory.due or 0) then
        launch(chute, MOUTH)
        memory.due = world.time + INTERVAL
      end
    end,
  },
}
