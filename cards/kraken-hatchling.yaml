{name: Kraken Hatchling, type: Creature - Kraken, cost: '{U}', pt: 0/4}
