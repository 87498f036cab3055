-- Fetches the module that the player has ordered, and builds it on to the yard once it is home.
local sites = require("sites")
local tows = require("tows")

local ALLOWANCE = 0.02 -- The share of its price that the makers pay for delivery.
local ROOM = 500 -- m

---@param m table
local function launch(m)
  local port = world.chart(m.system).ports[1]
  m.haul = m.system == world.port(m.port).system and 3800 or 2200
  sites.choose(m, port and world.port(port).pos or { 0, 0 }, ROOM)
  m.load = world.spawn(m.object, { system = m.system, pos = m.pos, heading = math.random(360) })
  if m.find then
    m.load:add_find(m.find)
  end
end

---@type MissionFile
return {
  offer = { at = "script", repeatable = true },
  setup = function(m)
    local module = world.def("modules", campaign.company_fetching or "")
    if not module or not module.object then
      return false
    end
    local yard = world.port(module.port)
    m.module, m.object, m.find, m.port = module.id, module.object, module.find, yard.id
    m.system = module.from or yard.system
    return {
      title = tr("{}, to be fetched", module.name), reward = module.price * ALLOWANCE, bonus = 1, par = 15,
      text = tr("It is waiting at {}. Bring it to {}. If it is lost, the makers will find you another.",
        world.chart(m.system).name, yard.name),
    }
  end,
  stages = {
    { id = "hook", hook = "m.load", system = "m.system", start = launch },
    { id = "tow", tow = "m.load", to = "m.port" },
  },
  on = tows.handlers({
    finish = function(m)
      local module = world.def("modules", m.module)
      if module and player.build(m.module) then
        player.tell(tr("{} is bolted on. {}", module.name, module.description or ""))
      end
    end,
  }, { calm = true }),
}
