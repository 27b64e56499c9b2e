{name: Island, type: Basic Land - Island}
