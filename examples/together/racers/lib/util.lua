local util = {}

---@param figure number
---@return number
function util.tuned(figure)
  return figure * 2
end

return util
