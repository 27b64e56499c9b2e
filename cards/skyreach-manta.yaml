name: Skyreach Manta
type: Artifact Creature - Fish
cost: '{5}'
pt: 0/0
keywords: [sunburst, flying]
