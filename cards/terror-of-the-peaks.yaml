name: Terror of the Peaks
type: Creature - Dragon
cost: '{3}{R}{R}'
pt: 5/4
keywords: [flying]
abilities:
- kind: rule
  rule: costs_more
  what:
    kind: filter
    all: [spell]
    zone: stack
    controller: opponents
    targeting: self
  cost: {life: 3}
- kind: triggered
  effects:
  - kind: deal_damage
    amount: {kind: stat, stat: power, of: subject}
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      controller: you
      but: self
    destination: battlefield
