return { name = "Machinery", price = 650 }
