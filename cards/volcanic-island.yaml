{name: Volcanic Island, type: Land - Island Mountain}
