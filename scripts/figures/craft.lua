-- Shows whether skill pays. The three pilots of tests/bots each work the same tow of every kind, on each of ten seeds.
-- Run it with `--mod tests/bots`. It fails if a figure misses its target.
local pilots, shift = require("tug_pilots"), require("shift")

local SEEDS = 10
local NAMES = { "passenger", "learner", "expert" }
local RELIABLE = 0.8 -- A pilot can do a kind of tow if it finishes this share of them.

---@class Book
---@field finished integer
---@field credits number
---@field seconds number
---@field by_hand number
---@field marks number
---@field took number Seconds of game time, over the tows that were finished.

---@return Book
local function new_book()
  return { finished = 0, credits = 0, seconds = 0, by_hand = 0, marks = 0, took = 0 }
end

---@param book Book
---@param other Book
local function add_to(book, other)
  for key, figure in pairs(other) do
    book[key] = book[key] + figure
  end
end

---@param book Book
---@return number
local function rate_of(book)
  return book.credits * 60 / book.seconds
end

---@param kind string
---@return table<string, Book>, number allowed The mean of the clocks, in seconds.
local function work(kind)
  local books, allowed = {}, 0
  for seed = 1, SEEDS do
    game.new({ seed = seed })
    assert(player.pay(5000))
    local job = shift.find_work(kind)
    game.save("before")
    for _, name in ipairs(NAMES) do
      game.load("before")
      local result = shift.play(pilots[name], kind, job)
      books[name] = books[name] or new_book()
      add_to(books[name], {
        finished = result.finished and 1 or 0, credits = result.credits, seconds = result.seconds,
        by_hand = result.by_hand, marks = result.receipt and result.receipt.marks or 0,
        took = result.finished and result.took or 0,
      })
      allowed = allowed + (result.allowed or 0) / (SEEDS * #NAMES)
    end
  end
  return books, allowed
end

---@param book Book
---@return string
local function cell(book)
  if book.finished == 0 then
    return "0"
  end
  return ("%d, %.0f cr/min, %.1f marks"):format(book.finished, rate_of(book), book.marks / book.finished)
end

local shared, all_expert = { passenger = new_book(), learner = new_book(), expert = new_book() }, new_book()
local beyond_passenger, within_learner = 0, 0
print("| Kind of tow | Passenger | Learner | Expert | Learner takes, of the clock |\n|---|---|---|---|---|")
for _, kind in ipairs(shift.KINDS) do
  local books, allowed = work(kind)
  print(("| %s | %s | %s | %s | %s |"):format(kind, cell(books.passenger), cell(books.learner), cell(books.expert),
    allowed > 0 and ("%.0f of %.0f s"):format(books.learner.took / books.learner.finished, allowed) or "no clock"))
  for _, name in ipairs(books.passenger.finished >= RELIABLE * SEEDS and NAMES or {}) do
    add_to(shared[name], books[name])
  end
  add_to(all_expert, books.expert)
  beyond_passenger = beyond_passenger + (books.passenger.finished == 0 and 1 or 0)
  within_learner = within_learner + (books.learner.finished >= RELIABLE * SEEDS and 1 or 0)
end

local missed = 0

---@param measure string
---@param figure number
---@param target number
---@param form string
local function report(measure, figure, target, form)
  print(("| %s | " .. form .. " | " .. form .. " |"):format(measure, figure, target))
  missed = missed + (figure < target and 1 or 0)
end

local kinds, base = #shift.KINDS, rate_of(shared.passenger)
print("\n| Measure | Figure | Target, at least |\n|---|---|---|")
report("Expert's earnings a minute over the passenger's", rate_of(shared.expert) / base, 1.8, "%.2f")
report("Learner's over the passenger's", rate_of(shared.learner) / base, 1.2, "%.2f")
report(("Kinds, of %d, that the passenger never finishes"):format(kinds), beyond_passenger, math.ceil(kinds / 2), "%d")
report("Kinds that the learner finishes 8 times in 10", within_learner, kinds, "%d")
report("Share of the expert's time with a load on the line, by hand", all_expert.by_hand / all_expert.seconds, 0.5,
  "%.2f")
assert(missed == 0, "a target was missed")
