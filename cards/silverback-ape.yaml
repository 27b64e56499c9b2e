{name: Silverback Ape, type: Creature - Ape, cost: '{3}{G}{G}', pt: 5/5}
