name: Thunderscape Familiar
type: Creature - Kavu
cost: '{1}{R}'
pt: 1/1
keywords: [first strike]
abilities:
- kind: rule
  rule: costs_less
  what:
    kind: filter
    zone: stack
    controller: you
    either:
    - kind: filter
      all: [black, spell]
      zone: stack
    - kind: filter
      all: [green, spell]
      zone: stack
  amount: 1
