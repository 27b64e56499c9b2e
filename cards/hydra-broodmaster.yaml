name: Hydra Broodmaster
type: Creature - Hydra
cost: '{4}{G}{G}'
pt: 7/7
abilities:
- kind: activated
  effects:
  - {kind: monstrosity, amount: x}
  cost: {mana: '{X}{X}{G}'}
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Hydra
      type: Creature - Hydra
      pt: 0/0
      colors: [green]
    exceptions:
    - {kind: set_size, power: that_much, toughness: that_much}
    amount: that_much
  'on':
  - {event: becomes_monstrous, subject: self}
