{name: Trained Armodon, type: Creature - Elephant, cost: '{1}{G}{G}', pt: 3/3}
