name: Rampaging Ferocidon
type: Creature - Dinosaur
cost: '{2}{R}'
pt: 3/3
keywords: [menace]
abilities:
- {kind: rule, rule: cant_gain_life, what: players}
- kind: triggered
  effects:
  - kind: deal_damage
    amount: 1
    to: {kind: controller_of, of: subject}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      but: self
    destination: battlefield
