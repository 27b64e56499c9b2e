{name: Merfolk of the Pearl Trident, type: Creature - Merfolk, cost: '{U}', pt: 1/1}
