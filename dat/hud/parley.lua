-- Prompts for dealing with pirates. missions/parley.lua says in `campaign` which is wanted.
local PATIENCE = 12 -- s, which fills the gauge
local DEMANDS = {
  load = tr_noop("Pirates want your load"),
  cargo = tr_noop("Pirates want your cargo"),
  money = tr_noop("Pirates want money"),
}

return {
  place = "right",
  width = 250,

  ---@return Row[]?
  show = function()
    if player.mission("parley") ~= "active" then
      return nil
    elseif campaign.parley_demand then
      local left = campaign.parley_patience
      return {
        { label = tr(DEMANDS[campaign.parley_demand]), tone = "caution" },
        { gauge = tr("Answer them"), key = "hail", value = left, full = PATIENCE, tone = "caution",
          note = trc("seconds", "{} s", math.ceil(left)) },
      }
    elseif campaign.parley_captive then
      return {
        { label = tr("A pirate has surrendered"), tone = "good" },
        { label = tr("Name your terms"), key = "hail" },
      }
    elseif world.time < (campaign.parley_hint_until or 0) then
      return {
        { label = tr("Harpoon a pirate"), key = "harpoon", tone = "accent" },
        { label = tr("Reel it in, and fire"), key = "reel_in", tone = "accent" },
        { text = tr("Or hook a rock, stop, and keep it between you. Pirates charge, and seldom look.") },
      }
    end
  end,
}
