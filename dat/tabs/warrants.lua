local warrants = require("warrants")

---@param warrant Warrant
---@return Row
local function pay_button(warrant)
  local sum = warrants.affordable(warrant)
  local is_part = sum > 0 and sum < warrant.debt
  return {
    button = is_part and tr("Pay {} on account", ui.credits(sum)) or tr("Pay {} in full", ui.credits(warrant.debt)),
    signal = "warrant_pay", data = { faction = warrant.faction }, enabled = sum > 0,
  }
end

---@param warrant Warrant
---@return Row
local function entry_for(warrant)
  return {
    label = warrant.name, value = ui.credits(warrant.debt), tone = "danger",
    rows = {
      { heading = tr("Warrant over stolen {}", warrant.ship) },
      {
        text = tr("Pay the restitution, and the warrant is withdrawn. Until then this faction withholds its goodwill, \z
          and its bailiffs may stop you in its own and its allies' systems. The warrant does not lapse. The clerk has \z
          one here from before the Dark, and still dusts it."),
      },
      { label = tr("Restitution"), value = ui.credits(warrant.debt), tone = "danger" },
      { label = tr("Ships stolen"), value = warrant.thefts },
      { label = tr("Standing withheld"), value = warrant.withheld },
      pay_button(warrant),
    },
  }
end

return {
  title = "Warrants",
  order = 55,

  ---Every port takes payment, because the faction's own may be closed to the player.
  ---@return Row[]?
  show = function()
    local entries = {}
    for place, warrant in ipairs(warrants.all()) do
      entries[place] = entry_for(warrant)
    end
    return #entries > 0 and { { list = entries } } or nil
  end,
}
