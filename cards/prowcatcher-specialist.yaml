name: Prowcatcher Specialist
type: Creature - Goblin Warrior
cost: '{1}{R}'
pt: 2/1
keywords: [haste]
abilities:
- kind: keyword
  name: exhaust
  abilities:
  - kind: activated
    effects:
    - {kind: put_counters, counter: +1/+1, amount: 2}
    cost: {mana: '{3}{R}'}
