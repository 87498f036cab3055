local company = require("tug_company")

---@param module table
---@param port PortFacts
---@return Row
local function entry_for(module, port)
  local object = module.object and world.def("objects", module.object)
  local is_built, is_paid = player.modules[module.id], company.is_paid(module.id)
  local obstacle, price = company.module_obstacle(module), ui.credits(module.price)
  local from = world.chart(module.from or port.system).name
  local rows = {
    object and object.sprite and { picture = object.sprite, height = 130 } or false,
    { heading = module.name },
    { text = module.description or "" },
    object and not is_built and { text = tr("It weighs {} t, and you fetch it from {}.", ui.number(object.mass), from) }
      or false,
    obstacle and { text = obstacle, tone = is_built and "good" or "caution" } or false,
    not (is_built or is_paid and obstacle) and {
      button = is_paid and tr("Ask for another, free")
        or object and tr("Order for {}", price) or tr("Buy for {}", price),
      signal = "company_order", data = { module = module.id },
      enabled = not obstacle and (is_paid or player.credits >= module.price),
    },
  }
  return {
    label = module.name, picture = object and object.sprite or nil, rows = rows,
    value = is_built and trc("module", "Built") or is_paid and tr("Paid for") or price,
    tone = is_built and "good" or obstacle and "dim" or "plain",
  }
end

return {
  title = "Build",
  order = 15,

  ---@param port PortFacts
  ---@return Row[]?
  show = function(port)
    local entries = {}
    for _, module in ipairs(company.modules()) do
      entries[#entries + 1] = module.port == port.id and entry_for(module, port) or nil
    end
    return #entries > 0 and { { list = entries } } or nil
  end,
}
