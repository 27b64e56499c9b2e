{name: Grizzly Bears, type: Creature - Bear, cost: '{1}{G}', pt: 2/2}
