name: Pyrostatic Pillar
type: Enchantment
cost: '{1}{R}'
abilities:
- kind: triggered
  effects:
  - {kind: deal_damage, amount: 2, to: event_player}
  'on':
  - event: casts
    subject:
      kind: filter
      all: [spell]
      zone: stack
      bounds:
      - {stat: mana_value, relation: <=, amount: 3}
