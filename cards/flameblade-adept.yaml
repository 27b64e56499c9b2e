name: Flameblade Adept
type: Creature - Jackal Warrior
cost: '{R}'
pt: 1/2
keywords: [menace]
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: modify, power: 1}
  'on':
  - {event: discards, player: you}
