local SUMS = { 1000, 10000 }

---@type TabFile
return {
  title = "Bank",
  show = function(port)
    if not port.tags.city then
      return nil
    end
    local balance = campaign.bank_balance or 0
    local total = balance + player.credits
    local rows = {
      { heading = tr("The {} Provident", port.name) },
      { text = "A fifth of one per cent a day, and a pen on a chain." },
      { label = "In your account", value = ui.credits(balance), tone = "good" },
      { gauge = "In the bank", value = balance, full = total, note = tr("of {} in all", ui.credits(total)) },
    }
    for _, sum in ipairs(SUMS) do
      rows[#rows + 1] = {
        button = tr("Pay in {}", ui.credits(sum)), enabled = player.credits >= sum,
        signal = "bank_transfer", data = { amount = sum },
      }
      rows[#rows + 1] = {
        button = tr("Take out {}", ui.credits(sum)), enabled = balance >= sum,
        signal = "bank_transfer", data = { amount = -sum },
      }
    end
    return rows
  end,
}
