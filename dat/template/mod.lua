return { id = "my_mod", name = "my_mod", version = "0.1", depends = { "base" } }
