name: Surging Sentinels
type: Creature - Human Soldier
cost: '{2}{W}'
pt: 2/1
keywords: [first strike]
abilities:
- {kind: keyword, name: ripple, amount: 4}
