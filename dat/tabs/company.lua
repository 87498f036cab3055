local company = require("tug_company")

local ACCOUNTS = {
  { "jobs", tr_noop("Jobs and contracts") }, { "salvage", tr_noop("Salvage") }, { "crew", tr_noop("Skippers' loads") },
  { "trade", tr_noop("Trade") }, { "ships", tr_noop("Ships and outfits") }, { "upkeep", tr_noop("Fuel and repairs") },
  { "wages", tr_noop("Wages") }, { "yard", tr_noop("The yard") }, { "other", tr_noop("Everything else") },
}

---@param amount number
---@return Text
local function tonnes(amount)
  return trc("tonnes", "{} t", ui.number(amount))
end

---@return Row
local function next_goal()
  local rank, record, rows = company.next_rank(), player.record, {}
  if rank then
    rows = {
      { heading = tr("Earn the rank of {}", rank.name) },
      { gauge = tr("Tonnage"), value = record.tonnes, full = rank.tonnes,
        note = tr("{} of {}", ui.number(record.tonnes), tonnes(rank.tonnes)) },
      { gauge = tr("Marks"), value = record.marks, full = rank.marks,
        note = tr("{} of {}", ui.number(record.marks), ui.number(rank.marks)) },
      { text = rank.description or "" },
      {
        text = tr("Every receipt adds its load and its marks. A tow by hand earns about twice the marks."),
        tone = "dim",
      },
    }
  end
  for _, module in ipairs(company.modules()) do
    if not company.module_obstacle(module) then
      local port = world.port(module.port)
      local chart = world.chart(port.system)
      rows[#rows + 1] = { heading = tr("Buy: {}", module.name) }
      rows[#rows + 1] = {
        text = tr("{} It is {}, at {} in {}.", module.description or "", ui.credits(module.price), port.name,
          chart.name),
      }
      -- A system is not on the map until the player has been next door.
      local is_unseen = not chart.visited and chart.links[1]
      rows[#rows + 1] = is_unseen and { text = tr("That is one jump from {}.", world.chart(chart.links[1]).name) }
        or nil
      break
    end
  end
  rows[1] = rows[1] or { text = tr("You hold the highest rank that there is.") }
  return { label = tr("Next goal"), note = rank and rank.name, rows = rows }
end

---@return Row
local function licence()
  local rows, held = {}, player.rank and world.def("ranks", player.rank)
  for _, rank in ipairs(company.ranks()) do
    local is_held = player.has_rank(rank.id)
    rows[#rows + 1] = {
      label = rank.name, tone = is_held and "good" or "plain",
      value = is_held and trc("rank", "Held") or tr("{} and {} marks", tonnes(rank.tonnes), ui.number(rank.marks)),
    }
    rows[#rows + 1] = { text = rank.description or "", tone = "dim" }
  end
  return { label = tr("Licence"), note = held and held.name, rows = rows }
end

---@return Row
local function record_entry()
  local record, bests, held = player.record, player.bests, player.rank and world.def("ranks", player.rank)
  local built = 0
  for _ in pairs(player.modules) do
    built = built + 1
  end
  return {
    label = trc("of work done", "Record"), note = trn("{} load", "{} loads", record.loads, record.loads),
    rows = {
      { label = tr("Loads brought in"), value = record.loads },
      { label = tr("Loads brought in by hand"), value = bests.berthed },
      { label = tr("Tonnage"), value = tonnes(record.tonnes) },
      held and { label = tr("The most that one load adds"), value = tonnes(held.load) } or false,
      { label = tr("Mean marks"), value = verbatim(("%.1f"):format(record.marks / math.max(record.loads, 1))) },
      { label = tr("Heaviest load"), value = tonnes(bests.mass) },
      { label = tr("Best pay"), value = ui.credits(bests.paid) },
      { label = tr("Skippers"), value = tr("{} of {}", #player.skippers, player.bunks) },
      { label = tr("The yard"), value = tr("{} of {}", built, #world.ids("modules")) },
    },
  }
end

---@return Row
local function accounts_entry()
  local accounts, rows, net = player.accounts, {}, 0
  for _, account in ipairs(ACCOUNTS) do
    local totals = accounts[account[1]]
    local balance = totals.income - totals.spending
    net = net + balance
    rows[#rows + 1] = {
      label = tr(account[2]), value = ui.credits(balance),
      tone = balance > 0 and "good" or balance < 0 and "caution" or "dim",
    }
  end
  table.insert(rows, 1, { label = tr("Brought forward"), value = ui.credits(player.credits - net) })
  rows[#rows + 1] = { label = tr("In hand"), value = ui.credits(player.credits), tone = "accent" }
  rows[#rows + 1] = { label = tr("Wages for a day"), value = ui.credits(company.wages()) }
  return { label = tr("Accounts"), note = ui.credits(player.credits), rows = rows }
end

return {
  title = "Company",
  order = 90,
  place = "both",

  ---@return Row[]
  show = function()
    return { { list = { next_goal(), licence(), record_entry(), accounts_entry() } } }
  end,
}
