{name: Phyrexian Walker, type: Artifact Creature - Phyrexian Construct, cost: '{0}', pt: 0/3}
