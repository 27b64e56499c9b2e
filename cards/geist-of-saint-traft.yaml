name: Geist of Saint Traft
type: Legendary Creature - Spirit Cleric
cost: '{1}{W}{U}'
pt: 2/2
keywords: [hexproof]
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Angel
      type: Creature - Angel
      pt: 4/4
      colors: [white]
      keywords: [flying]
    tapped: true
    attacking: true
  - {kind: remember, what: result}
  - kind: delay
    ability:
      kind: triggered
      effects:
      - {kind: move, what: remembered, to: exile}
      'on':
      - {event: step, step: end_combat}
  'on':
  - {event: attacks, subject: self}
