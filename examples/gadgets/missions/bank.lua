-- The bank's books. A tab can only read the game, so its buttons send signals to this mission, which never ends.
local INTEREST = 0.002 -- Each day.

---@type MissionFile
return {
  quiet = true,
  signals = {
    bank_transfer = function(_, e)
      local balance = (campaign.bank_balance or 0) + e.amount
      if balance >= 0 and player.pay(-e.amount) then
        campaign.bank_balance = balance
      end
    end,
  },
  on = {
    day = function() campaign.bank_balance = math.floor((campaign.bank_balance or 0) * (1 + INTEREST)) end,
  },
}
