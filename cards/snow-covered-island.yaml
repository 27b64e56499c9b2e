{name: Snow-Covered Island, type: Basic Snow Land - Island}
