name: Words of Worship
type: Enchantment
cost: '{2}{W}'
abilities:
- kind: activated
  effects:
  - kind: impose
    ability:
      kind: replace
      'on': {event: draws, player: you}
      effects:
      - {kind: gain_life, amount: 5}
      once: true
  cost: {mana: '{1}'}
