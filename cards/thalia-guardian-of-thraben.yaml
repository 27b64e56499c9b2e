name: Thalia, Guardian of Thraben
type: Legendary Creature - Human Soldier
cost: '{1}{W}'
pt: 2/1
keywords: [first strike]
abilities:
- kind: rule
  rule: costs_more
  what:
    kind: filter
    all: [spell]
    none: [Creature]
    zone: stack
  amount: 1
