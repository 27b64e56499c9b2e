{name: Snow-Covered Mountain, type: Basic Snow Land - Mountain}
