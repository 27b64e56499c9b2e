name: Akrasan Squire
type: Creature - Human Soldier
cost: '{W}'
pt: 1/1
keywords: [exalted]
