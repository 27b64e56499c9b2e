name: Topan Freeblade
type: Creature - Human Soldier
cost: '{1}{W}'
pt: 2/2
keywords: [vigilance]
abilities:
- {kind: keyword, name: renown, amount: 1}
