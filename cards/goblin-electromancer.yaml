name: Goblin Electromancer
type: Creature - Goblin Wizard
cost: '{U}{R}'
pt: 2/2
abilities:
- kind: rule
  rule: costs_less
  what:
    kind: filter
    all: [spell]
    any: [Instant, Sorcery]
    zone: stack
    controller: you
  amount: 1
