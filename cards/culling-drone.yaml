name: Culling Drone
type: Creature - Eldrazi Drone
cost: '{1}{B}'
pt: 2/2
colors: []
keywords: [devoid, ingest]
