{name: Ironroot Treefolk, type: Creature - Treefolk, cost: '{4}{G}', pt: 3/5}
