name: Captain's Maneuver
type: Instant
cost: '{X}{R}{W}'
abilities:
- kind: spell
  effects:
  - kind: impose
    ability:
      kind: replace
      'on':
        event: damage
        other: {kind: target}
      redirect: {kind: target, slot: 2}
      shield: x
  targets:
  - fits:
      kind: filter
      any: [Creature, Planeswalker, player]
  - fits:
      kind: filter
      any: [Creature, Planeswalker, player]
    another: true
