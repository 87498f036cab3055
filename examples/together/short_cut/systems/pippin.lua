return { based_on = "pippin", links = without{ "alder" } }
