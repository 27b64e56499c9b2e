name: Karn's Sylex
type: Legendary Artifact
cost: '{3}'
abilities:
- {kind: enters, tapped: true}
- {kind: rule, rule: cant_pay_life, what: players}
- kind: activated
  effects:
  - kind: destroy
    what:
      kind: filter
      all: [permanent]
      none: [Land]
      bounds:
      - {stat: mana_value, relation: <=, amount: x}
  cost: {mana: '{X}', tap: true, exile: self}
  sorcery: true
