name: Wings of the Guard
type: Creature - Bird
cost: '{1}{W}'
pt: 1/1
keywords: [flying, melee]
