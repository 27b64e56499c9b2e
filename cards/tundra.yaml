{name: Tundra, type: Land - Plains Island}
