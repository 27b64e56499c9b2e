{name: Alpha Myr, type: Artifact Creature - Myr, cost: '{2}', pt: 2/1}
