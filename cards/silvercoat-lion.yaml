{name: Silvercoat Lion, type: Creature - Cat, cost: '{1}{W}', pt: 2/2}
