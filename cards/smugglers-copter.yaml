name: Smuggler's Copter
type: Artifact - Vehicle
cost: '{2}'
pt: 3/3
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: draw}
    - {kind: discard}
  'on':
  - {event: attacks, subject: self}
  - {event: blocks, subject: self, per: subject}
- {kind: keyword, name: crew, amount: 1}
