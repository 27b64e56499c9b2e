name: Steward of Solidarity
type: Creature - Human Warrior
cost: '{1}{W}'
pt: 2/2
abilities:
- kind: activated
  effects:
  - kind: create_token
    face:
      name: Warrior
      type: Creature - Warrior
      pt: 1/1
      colors: [white]
      keywords: [vigilance]
  cost:
    tap: true
    action: {kind: exert, as_cost: true}
