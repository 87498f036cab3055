local pilot = require("pilot")

return {
  description = "Cuts up rocks, gathers the pods, and takes a full hold home. Attacked, it runs.",
  interval = 0.5,
  settings = { safe_distance = 1200, pod_range = 1200 },

  ---@param ship Ship
  ---@param memory Memory
  ---@param settings table<string, number>
  think = function(ship, memory, settings)
    pilot.home(ship, memory)
    if pilot.run_from_attacker(ship, memory, settings.safe_distance) then
      return
    end
    local pod = ship:nearest({ kind = "pod", laden = true, range = settings.pod_range })
    local rock = ship:nearest({ kind = "rock", laden = true })
    if ship.room > 0 and pod and not pod.reserved and #pod.tethers == 0 then
      ship:board(pod)
    elseif ship.room > 0 and rock and not rock.reserved and #rock.tethers == 0 then
      ship:attack(rock)
    else
      pilot.go_home(ship, memory)
    end
  end,
}
