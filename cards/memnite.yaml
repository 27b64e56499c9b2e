{name: Memnite, type: Artifact Creature - Construct, cost: '{0}', pt: 1/1}
