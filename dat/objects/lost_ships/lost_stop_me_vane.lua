return { based_on = "site_shade", name = "Vane", radius = 135 }
