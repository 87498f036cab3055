return { id = "my_mod", name = "my_mod", version = "0.1", game = ">= 0.2" }
