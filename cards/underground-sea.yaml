{name: Underground Sea, type: Land - Island Swamp}
