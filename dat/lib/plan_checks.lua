-- Checks the tables that data files pass to the base game's libraries. Each message quotes the word at fault first,
-- which is how the game finds its line.
local checks = {}

---@param names table<string, any>
---@return string
function checks.listed(names)
  local list = {}
  for name in pairs(names) do
    list[#list + 1] = name
  end
  table.sort(list)
  return table.concat(list, ", ")
end

---Each of `fields` is the name of a Lua type, with "?" after it if the field may be left out. "amount" is a number
---above zero.
---@param what string
---@param plan any
---@param fields table<string, string>
function checks.fields(what, plan, fields)
  if type(plan) ~= "table" then
    error(("%s must be a table, but is a %s"):format(what, type(plan)))
  end
  for name in pairs(plan) do
    if not fields[name] then
      error(("unknown field '%s' in %s, which has %s"):format(name, what, checks.listed(fields)))
    end
  end
  for name, rule in pairs(fields) do
    local value, kind = plan[name], rule:match("%a+")
    if value == nil and not rule:find("?", 1, true) then
      error(("'%s' is missing from %s"):format(name, what))
    elseif value ~= nil and kind == "amount" and not (type(value) == "number" and value > 0) then
      error(("'%s' in %s must be a number above 0"):format(name, what))
    elseif value ~= nil and kind ~= "amount" and type(value) ~= kind then
      error(("'%s' in %s must be a %s, but is a %s"):format(name, what, kind, type(value)))
    end
  end
end

return checks
