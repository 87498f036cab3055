-- Each mine is plucked off a hull and thrown, since its fuse starts as it comes away.
local chapters, scenes = require("chapters"), require("encounter_scenes")

local FUSES = { 18, 14, 10 } -- s, in the order in which they come off
local PLACES = { { -20, 62 }, { 25, -62 }, { -45, -62 } } -- m ahead and to the left of the liner's middle
local MAGNET = 1000 -- kN on the player's line
local LINER_SAFE, TUG_SAFE = 450, 180 -- m
local SINGE = 0.3 -- of the tug's health, so that a late throw is never fatal
local CALLS = {
  tr_noop("One! The passengers think it's fireworks. The next fuse looks shorter."),
  tr_noop("Two! They're asking if you do birthdays. The last is shorter still."),
}

---@param m table
local function lay_mines(m)
  scenes.begin(m, 1400, tr("the minefield"))
  m.trader = scenes.spawn(m, { based_on = "halcyon", name = tr_noop("Serene Outlook") }, scenes.at(m, 700, 0),
    { heading = m.heading + 90 })
  m.trader:hold()
  m.mines, m.magnets, m.due, m.lit, m.gone = {}, {}, {}, 0, 0
  for i, place in ipairs(PLACES) do
    m.mines[i] = world.spawn("encounter_mine", { pos = m.trader.pos + vec(place):rotated(m.trader.heading) })
    m.mines[i]:set({ invulnerable = true })
    m.magnets[i] = world.tether(m.trader, m.mines[i], { hulls = true })
  end
end

---@param m table
---@param mine Ship
local function explode(m, mine)
  local ship, is_clear = player.ship, mine:distance(m.trader) > LINER_SAFE
  world.effect("explosion", mine.pos, { size = TUG_SAFE })
  world.sound("explosion", mine.pos)
  if mine:distance(ship) < TUG_SAFE then
    ship:damage(SINGE * (ship.shield + ship.armour))
  end
  world.remove(mine)
  m.gone = m.gone + 1
  if not is_clear then
    mission.fail("It went off too near. The liner has limped away without her ballroom windows.")
  elseif CALLS[m.gone] then
    m.trader:say(CALLS[m.gone])
  else
    scenes.farewell(m.trader, tr("Three! We shall be adding it to their bills as an entertainment."))
    mission.finish()
  end
end

---@param m table
local function burn(m)
  -- The HUD's pointer leads to this marked point.
  m.lead = player.loads[1] and m.trader.pos + (player.loads[1].pos - m.trader.pos):unit() * 2 * LINER_SAFE or nil
  mission.objective(tr("Harpoon a mine, and pull it straight off the hull. Mines left: {}", #PLACES - m.gone))
  for i, mine in ipairs(m.mines) do
    local line = chapters.line_on(mine)
    if not m.due[i] and (line and line.tension > MAGNET or not m.magnets[i].intact) then
      m.magnets[i]:cut()
      m.lit = m.lit + 1
      m.due[i] = world.time + FUSES[m.lit]
    end
    if mine.alive and m.due[i] and world.time >= m.due[i] then
      explode(m, mine)
    elseif mine.alive and m.due[i] then
      world.effect("sparks", mine)
      mission.objective(tr("Get it moving, let go and turn aside! {} s left. It is {} m from the liner, and needs {} m",
        math.ceil(m.due[i] - world.time), mine:distance(m.trader) // 10 * 10, LINER_SAFE))
    end
  end
end

return scenes.mission("limpets", "trader", 3000, {
  title = "Three small passengers",
  text = "Purser here. We have three old mines stuck to the hull. Pull them off one at a time, and throw each well \z
    clear: the fuse starts when it comes away. Quietly, please. It's the second sitting.",
  deadline = 360,
  standing = { traders = 3 },
  objects = { "encounter_mine" },
  stages = {
    { id = "pluck", objective = "Harpoon a mine, and pull it straight off the hull", mark = { "m.mines", "m.lead" },
      start = lay_mines, tick = burn },
  },
})
