name: Thieving Magpie
type: Creature - Bird
cost: '{2}{U}{U}'
pt: 1/3
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - {event: damage, subject: self, other: opponents}
