{name: Swamp, type: Basic Land - Swamp}
