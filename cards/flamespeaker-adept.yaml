name: Flamespeaker Adept
type: Creature - Human Shaman
cost: '{2}{R}'
pt: 2/3
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: modify, power: 2}
    - kind: grant
      keywords: [first strike]
  'on':
  - {event: scries, player: you}
