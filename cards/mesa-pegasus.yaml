name: Mesa Pegasus
type: Creature - Pegasus
cost: '{1}{W}'
pt: 1/1
keywords: [flying, banding]
