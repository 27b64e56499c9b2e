{name: Icehide Golem, type: Snow Artifact Creature - Golem, cost: '{S}', pt: 2/2}
