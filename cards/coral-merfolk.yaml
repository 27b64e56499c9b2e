{name: Coral Merfolk, type: Creature - Merfolk, cost: '{1}{U}', pt: 2/1}
