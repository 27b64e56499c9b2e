name: Boros Recruit
type: Creature - Goblin Soldier
cost: '{R/W}'
pt: 1/1
keywords: [first strike]
