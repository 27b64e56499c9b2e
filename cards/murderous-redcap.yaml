name: Murderous Redcap
type: Creature - Goblin Assassin
cost: '{2}{B/R}{B/R}'
pt: 2/2
keywords: [persist]
abilities:
- kind: triggered
  effects:
  - kind: deal_damage
    amount: {kind: stat, stat: power}
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
  'on':
  - {event: moves, subject: self, destination: battlefield}
