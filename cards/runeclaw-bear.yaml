{name: Runeclaw Bear, type: Creature - Bear, cost: '{1}{G}', pt: 2/2}
